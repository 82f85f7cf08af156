// Wording of the stance, influence, mood and conformity results that the page and the command line share.
import type { Language } from './wording';

const englishReasons = {
  no_authors: 'the file has no author column',
  no_times: 'the file has no time column',
  no_replies: 'the file does not say who replied to whom',
  no_conversations: 'nobody replies to a comment by someone else',
  no_returns:
    'nobody who starts a conversation writes in it again after a reply, so no change of sentiment can be seen',
  few_known: 'it takes at least 5 known leaders who wrote something here',
  few_others: 'more than half of the authors are marked as leaders',
  no_labels: 'the file has no column of labels',
  one_mood: 'every comment has the same mood',
  few_periods: 'too few authors write in several periods; try more periods, or forecast the next comment',
  few_returners: 'too few authors write more than once',
  no_actions: 'no comment has both an author and an action to repeat',
  one_thread: 'it takes several threads, in which the same authors meet again',
  no_contacts: 'no two authors who had exchanged a reply, other than opponents, take the same action in another thread',
  few_cases: 'too few actions are taken by several authors to learn from and test on',
};

const chineseReasons: typeof englishReasons = {
  no_authors: '文件没有作者列',
  no_times: '文件没有时间列',
  no_replies: '文件没有记录谁回复了谁',
  no_conversations: '没有人回复别人的评论',
  no_returns: '发起对话的人在得到回复后都没有再发言，看不出情感倾向的变化',
  few_known: '至少需要 5 位在这里发过言的已知意见领袖',
  few_others: '超过一半的人都被标为意见领袖',
  no_labels: '文件里没有标签列',
  one_mood: '所有评论的情绪都相同',
  few_periods: '在多个阶段发言的人太少；可以多分几个阶段，或改为预测下一条评论',
  few_returners: '发言不止一次的人太少',
  no_actions: '没有哪条评论既有作者、又有可被跟随的行动',
  one_thread: '这需要多个帖子，并且同一批人在其中再次相遇',
  no_contacts: '互相回复过的人（对手除外）没有在别的帖子里采取过相同的行动',
  few_cases: '多人共同采取的行动太少，不够用来学习和检验',
};

/** Returns a sentence that states why a result is unavailable. */
export const formatUnavailableReason = (reason: keyof typeof englishReasons, language: Language): string =>
  language === 'zh'
    ? `无法给出结果，因为${chineseReasons[reason]}。`
    : `Not available, because ${englishReasons[reason]}.`;

// English labels. The Chinese ones are in the views' string tables, since the command line prints only English.

export const leaderPredictionMethodLabels = {
  bayes: 'Naive Bayes',
  logistic: 'Logistic regression',
  forest: 'Random forest',
  oneClassSvm: 'One-class SVM',
  twoClassSvm: 'Two-class SVM',
  ensemble: 'Ensemble of the five',
  commentCount: 'Comment count',
  rank: 'Opinion-leader rank',
};

export const forecastMethodLabels = {
  moodCast: 'MoodCast',
  persistence: 'Same as last time',
  majority: 'The commonest mood',
  withCurrentStyle: 'MoodCast, told how they then write (not a forecast)',
};

export const moodFactorLabels = {
  attributes: 'How they last wrote',
  ownHistory: 'Their own past moods',
  contacts: 'Their contacts’ past moods',
};

export const confluenceModelLabels = {
  withoutConformity: 'Without conformity',
  withConformity: 'With conformity',
  partitioned: 'With conformity, trained on partitions',
};
