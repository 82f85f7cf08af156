// MoodCast's macro-F1 beside its baselines, forward in time, on people's labels.
import { join } from 'node:path';
import { runCli } from '../support.mjs';

const steps = { comment: ['--step', 'comment'], day: ['--cut', 'day'], week: ['--cut', 'week'], default: [] };
const formatPoints = (share) => (100 * share).toFixed(1);
const gain = ({ value, margin }) => `${formatPoints(value)} ± ${formatPoints(margin)}`;

export default function measureAccuracy(dataDirectory) {
  const file = join(dataDirectory, 'mood/en-dialogues.csv');
  const rows = ['sentiment', 'emotion'].flatMap((labels) =>
    Object.entries(steps).map(([step, flags]) => {
      const { forecast } = JSON.parse(runCli('mood', file, '--json', '--column', `label=${labels}`, ...flags));
      const scores = ['commonest', 'sameAsLast', 'moodCast', 'withPresent'].map((key) => [
        key,
        formatPoints(forecast[key].macroF1),
      ]);
      const adds = Object.entries(forecast.adds).map(([factor, added]) => [factor, gain(added)]);
      return {
        labels,
        step: step === 'default' ? `default (${forecast.step})` : step,
        cases: forecast.cases,
        ...Object.fromEntries([...scores, ['gain', gain(forecast.gain)], ...adds]),
      };
    }),
  );
  console.table(rows);
}
