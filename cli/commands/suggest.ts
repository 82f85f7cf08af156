import { orientationMeasures, type WordSuggestion } from '../../wasm/protocol/train';
import { defineCommand } from '../command';
import { booleanFlag } from '../flags';
import { analysisFlags, loadAnalysis } from '../load-analysis';
import { formatTable, printJson, printMessage, printOutput, truncateToWidth } from '../terminal';

const maxRowCount = 40;

interface WordOutput {
  comments: number;
  examples: string[];
  indexes: { association: number; lsa: number; pmiAnd: number; pmiNear: number };
  key: number;
  text: string;
  weight: number;
}

interface SuggestOutput {
  words: WordOutput[];
}

function serializeWord({ commentCount, examples, zScores, key, text, weight }: WordSuggestion): WordOutput {
  const { association, lsa, pmiAnd, pmiNear } = zScores;
  return {
    comments: commentCount,
    examples: examples.map((comment) => comment.text),
    indexes: { association, lsa, pmiAnd, pmiNear },
    key,
    text,
    weight,
  };
}

const formatSuggestions = (words: WordSuggestion[]): string =>
  formatTable(
    ['Word', 'Weight', 'Comments', 'SO-A', 'AND', 'NEAR', 'LSA', 'Example'],
    words.map(({ text, weight, commentCount, zScores, examples }) => [
      text,
      weight,
      commentCount,
      ...orientationMeasures.map((measure) => zScores[measure].toFixed(1)),
      truncateToWidth(examples[0].text, 50),
    ]),
  );

export const command = defineCommand({
  usage: 'FILE...',
  summary: "Suggest a community's own opinion words that the lists lack",
  flags: { json: booleanFlag('Print every suggestion as JSON'), ...analysisFlags },
  async run(files, values) {
    const { engine } = await loadAnalysis(files, values);
    const { seedCount, words } = await engine.sendRequest('suggestWords', {});
    if (seedCount === 0)
      printMessage('Too few listed words occur here to start from. Add some with --lexicon, or train a model.');
    else if (words.length === 0) printMessage('No unlisted word leans clearly to either sentiment.');
    if (values.json) await printJson<SuggestOutput>({ words: words.map(serializeWord) });
    else if (words.length > 0) await printOutput(formatSuggestions(words.slice(0, maxRowCount)));
  },
});
