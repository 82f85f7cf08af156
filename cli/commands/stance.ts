import { getStanceResult, readStanceQuery, type StanceNames } from '../../lib/api/stance';
import { getExportedStanceNames, streamAuthorStancesCsv } from '../../lib/export/author-stances';
import { formatStanceFinding } from '../../lib/findings/stance';
import { isUnavailable } from '../../wasm/protocol/interaction';
import { type StanceSummary, stanceMethods, stances } from '../../wasm/protocol/stance';
import { defineCommand, UsageError } from '../command';
import { formatFinding, formatUnavailable } from '../community';
import { checkWritable, forceFlag, saveFile } from '../files';
import { booleanFlag, choiceFlag, stringFlag } from '../flags';
import { createFileSource } from '../input';
import { analysisFlags, loadAnalysis, printResult } from '../load-analysis';
import { checkNotInput } from '../output';
import { formatPercent, formatTable, printDiagnostics, printMessage, printOutput } from '../terminal';

function formatSummary({ overall, periods, keywords, bridges, links }: StanceSummary, names: StanceNames): string {
  const groupRows = [overall, ...periods].flatMap((groups, periodNumber) =>
    stances.map((stance) => {
      const { authorCount, commentCount, scoreShare, leaders } = groups[stance];
      return [
        periodNumber || 'All',
        names[stance],
        authorCount,
        commentCount,
        formatPercent(scoreShare, 0),
        leaders.map(({ name }) => name).join(', '),
      ];
    }),
  );
  const keywordRows = stances.map((stance) => [names[stance], keywords[stance].join(', ')]);
  const bridgeRows = bridges.map(({ author, stance, opponentCount, allyCount }) => [
    author.name,
    names[stance],
    opponentCount,
    allyCount,
  ]);
  const linkRows = links.map(({ kind, coupling, allAuthors }) => [
    kind,
    allAuthors.linkCount,
    coupling?.toFixed(2) ?? '',
    formatPercent(allAuthors.sameIfLinked, 0),
    formatPercent(allAuthors.sameByChance, 0),
    formatPercent(allAuthors.linkedIfSame, 2),
    formatPercent(allAuthors.linkedIfDifferent, 2),
  ]);
  return [
    formatTable(['Stance', 'Keywords'], keywordRows),
    formatTable(['Period', 'Stance', 'Authors', 'Comments', 'Score share', 'Leaders'], groupRows),
    formatTable(['Bridging author', 'Stance', 'Opponents', 'Allies'], bridgeRows),
    formatTable(
      ['Link', 'Pairs', 'Coupling', 'Same if linked', 'By chance', 'Linked if same', 'Linked if different'],
      linkRows,
    ),
  ].join('\n');
}

export const command = defineCommand({
  usage: 'FILE... [--labels LABELS]',
  summary: "Infer each author's stance from a few labels, or find two opposed groups without labels",
  flags: {
    labels: stringFlag('FILE', 'A table with the columns author and stance (for or against)'),
    follows: stringFlag('FILE', 'A table with the columns follower and followed'),
    mutual: booleanFlag('Count a link only where it runs both ways'),
    method: choiceFlag('NAME', 'The inference method; refined is the default', stanceMethods),
    compare: booleanFlag('Cross-validate every method on the labels'),
    json: booleanFlag("Print every author's stance as JSON"),
    out: stringFlag('FILE', "Save every author's stance as CSV"),
    force: forceFlag,
    ...analysisFlags,
  },
  async run(files, values) {
    const isUnsupervised = values.labels === undefined;
    if (isUnsupervised && (values.method || values.compare))
      throw new UsageError('--method and --compare require --labels.');
    if (values.out) {
      checkNotInput(
        values.out,
        [...files, values.labels, values.follows].filter((path) => path !== undefined),
      );
      checkWritable(values.out, values.force);
    }
    const analysis = await loadAnalysis(files, values);
    const { engine } = analysis;
    const [labels, follows] = [values.labels, values.follows].map((path) =>
      path === undefined ? path : createFileSource(path),
    );
    const { query, diagnostics } = await readStanceQuery(engine, analysis.summary, { ...values, labels, follows });
    printDiagnostics(diagnostics);
    const inference = await engine.sendRequest('inferStances', { query });
    const summary = isUnavailable(inference) ? null : inference.summary;
    if (values.out && summary) await saveFile(values.out, streamAuthorStancesCsv(engine, query), values.force);
    else if (values.out) printMessage(`No stances were inferred, so ${values.out} was not written.`);
    if (values.json)
      return printResult(
        analysis,
        await getStanceResult(engine, analysis.summary, { query, diagnostics, compare: values.compare }),
      );
    if (isUnavailable(inference)) return printOutput(`${formatUnavailable(inference)}\n`);

    const names = getExportedStanceNames(!isUnsupervised);
    const methodScores = values.compare ? await engine.sendRequest('crossValidateStanceMethods', { query }) : undefined;
    await printOutput(formatFinding(formatStanceFinding(inference, 'en')));
    if (summary) await printOutput(`\n${formatSummary(summary, names)}`);
    const scoreRows = methodScores?.map(({ method, balancedAccuracy }) => [method, formatPercent(balancedAccuracy, 0)]);
    if (scoreRows) await printOutput(`\n${formatTable(['Method', 'Balanced accuracy'], scoreRows)}`);
  },
});
