export { isProject, openProject } from './read-project';
export * from './schema';
export { writeProject } from './write-project';
