/** Accounts, across all files of an import, for the records that do not become rows of a table. */
export class RecordLedger {
  readonly hiddenSheets: string[] = [];
  /** The number of comment-like records that were not read, by the path of their list. */
  readonly skippedCountByPath = new Map<string, number>();
  /** The thread of each comment, for exporters whose later pages name only the parent. */
  readonly threadById = new Map<string, unknown>();
  private readonly expectedCountByGroup = new Map<string, number>();
  private readonly idsByGroup = new Map<string, Set<unknown>>();

  skipRecords(path: string, count: number): void {
    this.skippedCountByPath.set(path, (this.skippedCountByPath.get(path) ?? 0) + count);
  }

  /** Records a document's claim that `group`, such as the replies to one comment, has `count` comments. */
  expectComments(group: string, count: number): void {
    if (count > (this.expectedCountByGroup.get(group) ?? 0)) this.expectedCountByGroup.set(group, Math.floor(count));
  }

  /** Records that a document holds the comment `id` of `group`. */
  addComment(group: string, id: unknown): void {
    this.idsByGroup.set(group, (this.idsByGroup.get(group) ?? new Set()).add(id));
  }

  /** Returns the number of comments that some document refers to and none holds. */
  countUnfetched(): number {
    let count = 0;
    for (const [group, expectedCount] of this.expectedCountByGroup)
      count += Math.max(0, expectedCount - (this.idsByGroup.get(group)?.size ?? 0));
    return Math.min(count, 1e9);
  }
}
