// Conformity beside shuffled times, and Confluence's AUC, in two debates.
import { join } from 'node:path';
import { runCli } from '../support.mjs';

const formatPercent = (share) => (100 * share).toFixed(2);
const formatTest = ({ observed, shuffled, p }) =>
  `${formatPercent(observed)} / ${formatPercent(shuffled)}, p ${p.toFixed(2)}`;

export default function measureAccuracy(dataDirectory) {
  const rows = ['en-abortion', 'en-gun-control'].flatMap((debate) =>
    Object.entries({ sentiment: [], stance: ['--labels', join(dataDirectory, `stance/${debate}.labels.csv`)] }).map(
      ([by, flags]) => {
        const result = JSON.parse(
          runCli('conformity', join(dataDirectory, `stance/${debate}.csv`), '--json', '--workers', 2, ...flags),
        );
        const { withoutConformity, withConformity, inParts, links, linksCut } = result.confluence;
        return {
          debate,
          by,
          hours: result.windowHours.toFixed(1),
          individual: formatTest(result.individual),
          peer: formatTest(result.peer),
          group: formatTest(result.group),
          without: withoutConformity.area.toFixed(3),
          with: withConformity.area.toFixed(3),
          inParts: inParts.area.toFixed(3),
          cut: `${linksCut} of ${links}`,
          timeInParts: `${(inParts.seconds / withConformity.seconds).toFixed(1)}×`,
        };
      },
    ),
  );
  console.table(rows);
}
