declare module '#build/wasm/engine.cjs' {
  /** See wasm/bindings.cpp. */
  export interface EngineBinding {
    startJob(jobId: number, name: string, paramsJson: string, bytes: Uint8Array): void;
    stepJob(jobId: number, timeSliceMs: number, arrays: Uint8Array<ArrayBuffer>[]): string;
    destroyJob(jobId: number): void;
  }

  export default function instantiate(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
  }): Promise<{ EngineBinding: new (words: Uint8Array) => EngineBinding }>;
}
