import type { Conformity } from '../../wasm/protocol/conformity';
import type { EffectVerdict } from '../../wasm/protocol/interaction';
import { formatDuration, hourMs, type Language } from '../messages';
import { type FindingText, formatEffect } from './effect';
import { joinSentences } from './wording';

const english = {
  followsContacts: 'Authors follow their contacts more than shared interests explain.',
  followsGroup: 'Authors follow their group more than shared interests explain.',
  verdicts: {
    small: 'Authors repeat each other only slightly more than chance: too little to call conformity.',
    absent: 'No sign that authors follow each other, beyond sharing interests.',
    inconclusive: 'There are too few actions to tell whether authors follow each other.',
  },
  effects: {
    individual: (window: string, effect: string) =>
      `The share of actions that came within ${window} after a contact did the same is ${effect}.`,
    peer: (window: string, effect: string) =>
      `The share of contacts’ actions that an author repeated within ${window} is ${effect}.`,
    group: (window: string, effect: string) =>
      `The share of a group’s popular actions that a member repeated within ${window} is ${effect}.`,
  },
  contacts: 'Contacts had exchanged a reply in another thread, and do not mostly disagree.',
  labels: {
    substantial: 'beyond chance',
    small: 'slightly above chance',
    absent: 'no more than chance',
    inconclusive: 'inconclusive',
  },
};

const chinese: typeof english = {
  followsContacts: '作者跟随联系人的程度，超出了志趣相投所能解释。',
  followsGroup: '作者跟随所在群体的程度，超出了志趣相投所能解释。',
  verdicts: {
    small: '作者彼此重复的程度只略高于随机，不足以称为从众。',
    absent: '除了志趣相投，看不出作者在互相跟随。',
    inconclusive: '行动太少，无法判断作者是否在互相跟随。',
  },
  effects: {
    individual: (window, effect) => `发生在某位联系人做出同样行动后 ${window}之内的行动占 ${effect}。`,
    peer: (window, effect) => `联系人的行动中，在 ${window}之内被重复的占 ${effect}。`,
    group: (window, effect) => `群体的热门行动中，成员在 ${window}之内跟着做的占 ${effect}。`,
  },
  contacts: '联系人指此前在别的帖子里有过回复往来、且并非以反对为主的人。',
  labels: { substantial: '超出随机', small: '略高于随机', absent: '与随机无异', inconclusive: '无法判断' },
};

const wordings = { en: english, zh: chinese };

/** Returns a short label for the `verdict` of one kind of conformity. */
export const formatConformityVerdict = (verdict: EffectVerdict, language: Language): string =>
  wordings[language].labels[verdict];

export function formatConformityFinding(conformity: Conformity, language: Language): FindingText {
  const t = wordings[language];
  const { decisiveKind, windowHours } = conformity;
  const effect = conformity[decisiveKind]?.effect;
  if (!effect) throw new TypeError(`The decisive test "${decisiveKind}" must not be null.`);
  const substantialHeadline = decisiveKind === 'group' ? t.followsGroup : t.followsContacts;
  const evidence = t.effects[decisiveKind](
    formatDuration(windowHours * hourMs, language),
    formatEffect(effect, language),
  );
  return {
    headline: effect.verdict === 'substantial' ? substantialHeadline : t.verdicts[effect.verdict],
    detail: joinSentences([evidence, t.contacts], language),
  };
}
