import { loadAssets } from '../../wasm/node-engine';
import { createInputAnalyzer } from './input';
import { createLibrary } from './library';

export { InputError } from '../messages/input-error';

const analyzeInput = createInputAnalyzer(loadAssets);
export const { analyze, opinions, network, robustness, groups, compare, stance, influence, mood, conformity } =
  createLibrary(analyzeInput);
