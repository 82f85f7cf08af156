import type { Comment, NoParams, Sentiment } from './common';

export interface WordOccurrences {
  /** The value for the settings. It may be a pseudonymized author's real name, so never display it. */
  text: string;
  displayText: string;
  weight: number;
  commentCount: number;
  example: Comment | null;
}

export interface SentimentWords {
  /** The number of comments with each sentiment. */
  sentimentCounts: Record<Sentiment, number>;
  /** The lexicon entries, including custom words, that contributed most to the scores. */
  polarWords: WordOccurrences[];
  /** In the order of the settings. */
  customWords: WordOccurrences[];
  /** The most frequent content words that are in no word list. */
  unlistedWords: { text: string; commentCount: number }[];
}

export interface TextSentiment {
  sentiment: Sentiment;
  cues: { text: string; value: number }[];
  /** False if the text's language has no word list. */
  hasWordList: boolean;
}

export interface WordRequests {
  /** `limit` bounds the lengths of `polarWords` and `unlistedWords`. */
  getSentimentWords: { params: { limit: number }; result: SentimentWords };
  /** Labels `text` as the open analysis would, under its preset, custom words and model. `cues` are the lexicon's. */
  scoreText: { params: { text: string }; result: TextSentiment };
  /** Counts the tokens of the NUL-terminated texts in the request's bytes. The benchmark uses it. */
  countTokens: { params: NoParams; result: number };
}
