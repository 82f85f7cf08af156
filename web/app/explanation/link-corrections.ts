// Reads and changes the correction of one link, which is stored in the correction of the link's source comment.
import type { CommentLink } from '../../../wasm/protocol/score-breakdown';
import type { Settings } from '../../../wasm/protocol/settings';
import { correctComment } from '../../state/actions';
import { settings } from '../../state/store';

type Correction = Settings['corrections'][number];
type LinkOverrides = Omit<NonNullable<Correction['links']>[number], 'target'>;

const findCorrection = (comment: number): Correction | undefined =>
  settings.value.corrections.find((entry) => entry.comment === comment);

export function getLinkOverrides(comment: number, link: CommentLink): LinkOverrides {
  const correction = findCorrection(comment);
  const overrides = correction?.links?.find(({ target }) => target === link.target.index);
  return {
    agreement: overrides?.agreement ?? (link.isDefault ? correction?.agreement : undefined),
    concedes: overrides?.concedes,
  };
}

/** Merges `change` into the correction of `link`. A member set to undefined is reverted. */
export function correctLink(comment: number, link: CommentLink, change: LinkOverrides): Promise<boolean> {
  const merged = { target: link.target.index, ...getLinkOverrides(comment, link), ...change };
  const links = findCorrection(comment)?.links?.filter(({ target }) => target !== merged.target) ?? [];
  if (merged.agreement || merged.concedes !== undefined) links.push(merged);
  return correctComment({
    comment,
    links: links.length > 0 ? links : undefined,
    ...(link.isDefault && { agreement: undefined }),
  });
}
