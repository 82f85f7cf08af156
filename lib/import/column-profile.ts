import type { ColumnSample } from '../../wasm/protocol/import';
import type { CellClassifier } from './cell-classifier';
import { type CellPredicate, getMatchRatio } from './cell-patterns';
import { type Concept, type ParsedColumnName, parseColumnName, scoreColumnName } from './column-names';
import type { AnyRole } from './types';

/** The cells of one column that equal a cell of another. */
export interface References {
  /** Each referring row with the row that it refers to. A reference to its own row is not one. */
  pairs: [row: number, targetRow: number][];
  /** The number of cells that are references at all, resolved or not. */
  count: number;
  /** `pairs.length / count`, or 0 without references. */
  hitRate: number;
}

const noReferences: References = { pairs: [], count: 0, hitRate: 0 };
/** "Mostly" leaves room for the placeholders and damaged rows of real files. */
const majorityRatio = 0.6;

const isRootMarker = (cell: string): boolean => /^(0|-1|root|false)$/i.test(cell);

/** The statistics of a sampled column. They are cached, because inference tries it in many mappings. */
export class ColumnProfile {
  readonly name: string;
  readonly cells: string[];
  readonly parsedName: ParsedColumnName;
  /** The non-null cells in NFKC form, for pattern tests only, never for lookups. */
  readonly values: string[];
  readonly distinctCount: number;
  /** `distinctCount` divided by the number of `values`. */
  readonly distinctRatio: number;
  /** The fraction of cells that are not null. */
  readonly fillRatio: number;
  /** Each cell as the engine normalizes an id, without a leading `@`. */
  readonly ids: string[];
  /** For each row, whether its cell denotes the absence of a parent. */
  readonly isTopLevel: boolean[];
  private readonly ratioCache = new Map<CellPredicate, number>();
  private readonly referenceCache = new Map<ColumnProfile, References>();
  private readonly nameScoreCache = new Map<AnyRole, number>();

  constructor(
    { name, cells }: ColumnSample,
    readonly classifier: CellClassifier,
  ) {
    this.name = name;
    this.cells = cells;
    this.parsedName = parseColumnName(name);
    this.values = cells.filter((cell) => !classifier.isNull(cell)).map((cell) => cell.normalize('NFKC'));
    this.distinctCount = new Set(this.values).size;
    this.distinctRatio = this.distinctCount / (this.values.length || 1);
    this.fillRatio = cells.length ? this.values.length / cells.length : 1;
    this.ids = cells.map((cell) => classifier.normalizeId(cell).replace(/^@/, ''));
    this.isTopLevel = cells.map((cell) => classifier.isNull(cell) || isRootMarker(cell));
  }

  /** Whether the name has no known word, so that only the values can tell the role. */
  get isUnnamed(): boolean {
    return this.parsedName.concepts.size === 0;
  }

  /** Whether several rows all have one value, which then describes the page and not the comments. */
  get isConstant(): boolean {
    return this.distinctCount === 1 && this.values.length > 3;
  }

  get meanLength(): number {
    return this.values.reduce((sum, cell) => sum + cell.length, 0) / (this.cells.length || 1);
  }

  /** Whether the cells count the rows, as a data frame's index does. It may restart. */
  get isRowCounter(): boolean {
    const stepCount = this.cells.filter((cell, row) => cell !== '' && Number(cell) === Number(this.cells[row - 1]) + 1);
    return stepCount.length > majorityRatio * this.cells.length;
  }

  hasConcept(concept: Concept): boolean {
    return this.parsedName.concepts.has(concept);
  }

  /** Returns how strongly the name suggests `role`, in [0, 100]. */
  scoreName(role: AnyRole): number {
    const score = this.nameScoreCache.get(role) ?? scoreColumnName(this.parsedName, role);
    this.nameScoreCache.set(role, score);
    return score;
  }

  /** Returns the fraction of `values` that satisfy any of `predicates`, which must exclude each other. */
  getRatio(...predicates: CellPredicate[]): number {
    let sum = 0;
    for (const predicate of predicates) {
      const ratio = this.ratioCache.get(predicate) ?? getMatchRatio(this.values, predicate);
      this.ratioCache.set(predicate, ratio);
      sum += ratio;
    }
    return Math.min(1, sum);
  }

  isMostly(...predicates: CellPredicate[]): boolean {
    return this.getRatio(...predicates) > majorityRatio;
  }

  findReferences(target: ColumnProfile | undefined): References {
    if (!target) return noReferences;
    const cached = this.referenceCache.get(target);
    if (cached) return cached;
    const rowById = new Map(target.ids.map((id, row) => [id, row]));
    const references: References = { pairs: [], count: 0, hitRate: 0 };
    for (const [row, id] of this.ids.entries()) {
      if (!id || isRootMarker(id) || id === target.ids[row]) continue;
      references.count++;
      const targetRow = rowById.get(id);
      if (targetRow !== undefined) references.pairs.push([row, targetRow]);
    }
    references.hitRate = references.pairs.length / (references.count || 1);
    this.referenceCache.set(target, references);
    return references;
  }
}
