export { createTextSource } from './bytes';
export { openFiles, previewFiles } from './open-files';
export { readTable } from './read-table';
export * from './types';
export { buildZoneTable } from './zone';
