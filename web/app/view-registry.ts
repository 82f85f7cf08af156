import type { View } from './view';

const modules = import.meta.glob<View>('../views/*/view.tsx', { eager: true, import: 'default' });

/** Every view, keyed by its directory name. */
export const views = new Map(Object.entries(modules).map(([path, view]) => [path.split('/')[2], view]));
