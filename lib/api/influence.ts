import type { Engine } from '../../wasm/engine';
import type { Influence, InfluenceThread, LeaderPredictions } from '../../wasm/protocol/influence';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import { formatInfluenceFinding } from '../findings/influence';
import { InputError } from '../messages';
import type { UnavailableOutput } from './results/common';
import type {
  InfluenceCountsOutput,
  InfluenceResult,
  LeaderPredictionsOutput,
  ThreadOutput,
} from './results/influence';
import { serializeAuthor, serializeComment, serializeUnavailable } from './serializers';

const serializeInfluence = (influence: Influence): InfluenceCountsOutput => ({
  aboutDeath: influence.bereavementCount,
  conversations: influence.conversationCount,
  fell: influence.decreaseCount,
  finding: formatInfluenceFinding(influence, 'en'),
  people: influence.authors.map((entry) => ({
    beyondChance: entry.isSignificant,
    count: entry.influentialCount,
    lifted: entry.positiveCount,
    lowered: entry.negativeCount,
    liftsBeyondChance: entry.isPositiveSignificant,
    lowersBeyondChance: entry.isNegativeSignificant,
    person: serializeAuthor(entry.author),
    rate: entry.influentialRate,
    shuffledCount: entry.expectedCount,
    shuffledRate: entry.expectedRate,
    threads: entry.responseCount,
  })),
  responses: influence.responseCount,
  returns: influence.followUpCount,
  rose: influence.increaseCount,
  total: {
    beyondChance: influence.test.isSignificant,
    effect: influence.effect,
    observed: influence.test.observed,
    p: influence.test.pValue,
    shuffled: influence.test.nullMean,
  },
});

const serializeThread = (thread: InfluenceThread): ThreadOutput => ({
  aboutDeath: thread.mentionsDeath,
  after: serializeComment(thread.followUp),
  before: serializeComment(thread.initial),
  move: thread.sentimentChange,
  reply: serializeComment(thread.reply),
});

function serializePredictions(
  predictions: OrUnavailable<LeaderPredictions>,
): LeaderPredictionsOutput | UnavailableOutput {
  if (isUnavailable(predictions)) return serializeUnavailable(predictions);
  return {
    everyone: predictions.authorCount,
    folds: predictions.foldCount,
    known: predictions.knownCount,
    methods: predictions.methods.map(({ method, recalls }) => ({
      method: method === 'commentCount' ? 'posts' : method,
      recall: recalls,
    })),
    people: predictions.candidates.map(({ author, commentCount, rank, score }) => ({
      person: serializeAuthor(author),
      posts: commentCount,
      rank,
      score,
    })),
    tops: predictions.kValues,
  };
}

/** Returns the indexes of all authors with one of `names`. Throws `no_such_person` if a name matches nobody. */
export async function resolveAuthorNames(engine: Engine, names: string[]): Promise<number[]> {
  const { authors } = await engine.sendRequest('findIndexes', { authors: names });
  const unknownName = names.find((_, index) => authors[index].length === 0);
  if (unknownName !== undefined) throw new InputError('no_such_person', { name: unknownName });
  return authors.flat();
}

export async function getInfluenceResult(
  engine: Engine,
  { knownLeaders, limit }: { knownLeaders?: number[]; limit?: number },
): Promise<InfluenceResult> {
  const influence = await engine.sendRequest('measureInfluence', { limit });
  const threads = await engine.sendRequest('listInfluenceThreads', {});
  const bereavementThreads = await engine.sendRequest('listInfluenceThreads', { bereavementOnly: true });
  return {
    ...(isUnavailable(influence) ? serializeUnavailable(influence) : serializeInfluence(influence)),
    threads: threads.map(serializeThread),
    deathThreads: bereavementThreads.map(serializeThread),
    lookalikes:
      knownLeaders && serializePredictions(await engine.sendRequest('predictLeaders', { knownLeaders, limit })),
  };
}
