import { createColumnFinder } from '../column-names';
import { apifyRecipes } from './apify';
import { chatRecipes } from './chats';
import { chinesePlatformRecipes } from './chinese-platforms';
import { courseRecipes } from './courses';
import { forumRecipes } from './forums';
import { fourCatRecipes } from './four-cat';
import { microblogRecipes } from './microblogs';
import type { Recipe } from './recipe';
import { redditRecipes } from './reddit';
import { shortVideoRecipes } from './short-videos';
import { youtubeRecipes } from './youtube';

export type { Recipe };

const recipes: Recipe[] = [
  ...chinesePlatformRecipes,
  ...redditRecipes,
  ...youtubeRecipes,
  ...microblogRecipes,
  ...forumRecipes,
  ...courseRecipes,
  ...chatRecipes,
  ...shortVideoRecipes,
  ...apifyRecipes,
  ...fourCatRecipes,
];

export const findRecipeByDocument = (document: unknown): Recipe | undefined =>
  recipes.find((recipe) => recipe.matchesDocument?.(document));

export function findRecipeByColumns(names: string[]): Recipe | undefined {
  const findColumn = createColumnFinder(names);
  const isSatisfied = (signature: string): boolean =>
    signature.split(' ').filter(findColumn).length >= (signature.includes(' ') ? 2 : 1);
  const countMappedColumns = ({ columns }: Recipe): number =>
    new Set(Object.values(columns).map(findColumn).filter(Boolean)).size;
  // The later recipe wins a tie, because specific recipes follow general ones.
  return recipes
    .filter(({ signatureColumns }) => signatureColumns?.every(isSatisfied))
    .toSorted((a, b) => countMappedColumns(a) - countMappedColumns(b))
    .at(-1);
}
