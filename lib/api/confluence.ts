import type { Engine, RequestOptions } from '../../wasm/engine';
import type { ConfluenceMetrics, ConfluenceSize, ConformityOptions } from '../../wasm/protocol/conformity';
import { isUnavailable, type OrUnavailable } from '../../wasm/protocol/interaction';
import { type MapPartitions, type PoolOptions, withPool } from '../../wasm/workers/pool';

export interface ConfluenceModel extends ConfluenceMetrics {
  weights: number[];
  /** For partitioned training, this includes starting the workers. */
  trainingSeconds: number;
}

export interface PartitionedConfluenceModel extends ConfluenceModel {
  partitionCount: number;
  workerCount: number;
  cutEdgeCount: number;
}

export interface ConfluenceComparison extends ConfluenceSize {
  withoutConformity: ConfluenceModel;
  withConformity: ConfluenceModel;
  /** Present only if a worker pool was given. */
  partitioned?: PartitionedConfluenceModel;
}

export type ConfluenceModelName = 'withoutConformity' | 'withConformity' | 'partitioned';

/** Used only to estimate progress. */
const typicalRoundCount = 25;

/** In each round the workers evaluate their partitions, and `engine` sums the gradients and takes an L-BFGS step. */
async function trainOnPartitions(
  engine: Engine,
  mapPartitions: MapPartitions,
  weightCount: number,
  { signal, onProgress }: RequestOptions,
): Promise<number[]> {
  let step = await engine.sendRequest('startPartitionedTraining', { weightCount }, { signal });
  for (let round = 0; !step.isDone; round++) {
    onProgress?.({ stage: 'partitions', fraction: Math.min(1, round / typicalRoundCount) });
    const { weights } = step;
    const evaluations = await mapPartitions((worker, partition) =>
      worker.sendRequest('evaluateGraphPartition', { partition, weights }),
    );
    step = await engine.sendRequest('advancePartitionedTraining', { evaluations }, { signal });
  }
  return step.weights;
}

/**
 * Trains Confluence with and without the conformity features, and tests each model on later actions. If `pool` is given,
 * also trains on graph partitions in its workers; that is far slower, and its weights do not depend on the pool's size.
 */
export async function compareConfluenceModels(
  engine: Engine,
  options: ConformityOptions,
  pool?: PoolOptions,
  requestOptions: RequestOptions = {},
): Promise<OrUnavailable<ConfluenceComparison>> {
  const size = await engine.sendRequest('getConfluenceSize', { options }, requestOptions);
  if (isUnavailable(size)) return size;

  async function trainAndEvaluate(train: () => Promise<number[]>): Promise<ConfluenceModel> {
    const startTime = performance.now();
    const weights = await train();
    const trainingSeconds = (performance.now() - startTime) / 1000;
    const metrics = await engine.sendRequest('evaluateConfluence', { options, weights }, requestOptions);
    return { ...metrics, weights, trainingSeconds };
  }

  const buildModel = (useConformity: boolean): Promise<ConfluenceModel> =>
    trainAndEvaluate(() => engine.sendRequest('trainConfluence', { options, useConformity }, requestOptions));

  async function buildPartitionedModel(pool: PoolOptions): Promise<PartitionedConfluenceModel> {
    const { partitions, weightCount, cutEdgeCount } = await engine.sendRequest(
      'partitionConfluenceGraph',
      { options },
      requestOptions,
    );
    const partitionCount = partitions.length;
    const model = await trainAndEvaluate(() =>
      withPool(pool, partitionCount, async (mapPartitions) => {
        await mapPartitions((worker, partition) =>
          worker.sendRequest('loadGraphPartition', { partition, bytes: new Uint8Array(partitions[partition].buffer) }),
        );
        return trainOnPartitions(engine, mapPartitions, weightCount, requestOptions);
      }),
    );
    return { ...model, partitionCount, workerCount: Math.min(pool.size, partitionCount), cutEdgeCount };
  }

  return {
    ...size,
    withoutConformity: await buildModel(false),
    withConformity: await buildModel(true),
    partitioned: pool && (await buildPartitionedModel(pool)),
  };
}

/** Returns the models in `comparison`, in display order. */
export const listConfluenceModels = (
  comparison: ConfluenceComparison,
): (ConfluenceModel & { name: ConfluenceModelName })[] =>
  (['withoutConformity', 'withConformity', 'partitioned'] as const).flatMap((name) => {
    const model = comparison[name];
    return model ? [{ ...model, name }] : [];
  });
