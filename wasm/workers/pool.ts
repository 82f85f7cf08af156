import type { Engine, WorkerEngine } from '../engine';

export interface PoolOptions {
  spawnEngine(): WorkerEngine;
  /** The maximum number of workers. */
  size: number;
}

/** Runs `job` for each partition and returns the results in order. A partition always uses the same engine. */
export type MapPartitions = <Result>(job: (engine: Engine, partition: number) => Promise<Result>) => Promise<Result[]>;

/** Starts workers for `callback`, and closes them when it returns, fails or is aborted. */
export async function withPool<Result>(
  { spawnEngine, size }: PoolOptions,
  partitionCount: number,
  callback: (mapPartitions: MapPartitions) => Promise<Result>,
): Promise<Result> {
  const engines = Array.from({ length: Math.min(size, partitionCount) }, spawnEngine);
  try {
    return await callback((job) =>
      Promise.all(
        Array.from({ length: partitionCount }, (_, partition) => job(engines[partition % engines.length], partition)),
      ),
    );
  } finally {
    for (const engine of engines) engine.close();
  }
}
