// The reasons why a measure is not available, by what the file lacks.
import type { DataCoverage } from '../../wasm/protocol/analysis';
import type { Language } from '../messages';

export type DataKind = 'authors' | 'replies' | 'times' | 'likes';

const wordings: Record<Language, Record<DataKind | Exclude<DataCoverage['replies'], 'complete' | 'none'>, string>> = {
  en: {
    authors: 'The file has no author column.',
    replies: 'The file does not say who replied to whom.',
    times: 'The file has no times.',
    likes: 'The file has no likes.',
    partial: 'The file holds only some of the replies.',
    counted: 'The file counts each comment’s replies, but does not hold them.',
    inferred: 'The file does not say who replied to whom; only mentions and quotations are known.',
  },
  zh: {
    authors: '文件中没有作者列。',
    replies: '文件没有说明谁回复了谁。',
    times: '文件中没有时间。',
    likes: '文件中没有点赞数。',
    partial: '文件只包含部分回复。',
    counted: '文件只有每条评论的回复数，没有回复本身。',
    inferred: '文件没有说明谁回复了谁，只能识别提及和引用。',
  },
};

/** Returns a sentence on what is unknown about the replies, or null if they are complete. */
export const formatReplyCoverage = ({ replies }: DataCoverage, language: Language): string | null =>
  replies === 'complete' ? null : wordings[language][replies === 'none' ? 'replies' : replies];

/** Returns a sentence naming the first of `requiredKinds` that the file lacks, or null if it has them all. */
export function formatMissingData(
  coverage: DataCoverage,
  requiredKinds: DataKind[],
  language: Language,
): string | null {
  const { hasAuthors: authors, hasReplies: replies, hasTimes: times, hasLikes: likes } = coverage;
  const missingKind = requiredKinds.find((kind) => !{ authors, replies, times, likes }[kind]);
  if (missingKind === 'replies') return formatReplyCoverage(coverage, language) ?? wordings[language].replies;
  return missingKind ? wordings[language][missingKind] : null;
}
