import type { LessonComment } from '../../../wasm/protocol/lesson';
import { defineStrings } from '../../toolkit';

const replyStructure = [
  { parent: null, minutesLater: 0 },
  { parent: 0, minutesLater: 60 },
  { parent: 0, minutesLater: 120 },
  { parent: 1, minutesLater: 120 },
  { parent: null, minutesLater: 240 },
];

const buildComments = (lines: [author: string, text: string][]): LessonComment[] =>
  lines.map(([author, text], index) => ({ author, text, ...replyStructure[index] }));

/**
 * A synthetic discussion: a claim, an agreement, an objection, a nested reply, and a similar comment with no parent.
 */
export const example = defineStrings({
  en: {
    comments: buildComments([
      ['Ana', 'The new cycle lanes make the school run safe and pleasant.'],
      ['Ben', 'I agree, they are great. My children love riding there now.'],
      ['Cai', 'I disagree. They are not safe. The junction by the library is terrible.'],
      ['Dee', 'Exactly, my daughter is so happy on her bike.'],
      ['Eli', 'Cycle lanes on every school run would be wonderful.'],
    ]),
  },
  zh: {
    comments: buildComments([
      ['安安', '学校门口的自行车道很好，孩子上学方便多了。'],
      ['小北', '同意，我女儿现在特别喜欢骑车。'],
      ['阿才', '我反对。图书馆那个路口太危险了。'],
      ['丁丁', '说得对，我儿子每天骑得很开心。'],
      ['依依', '每个学校门口都修自行车道，孩子上学就太棒了。'],
    ]),
  },
});
