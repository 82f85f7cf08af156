import type { Engine } from '../../wasm/engine';

interface CellClass {
  isNull: boolean;
  isCount: boolean;
  isDate: boolean;
  time: number;
  id: string;
}

/**
 * Tells how the engine will parse sampled cells, so that role inference and the importer apply one rule. `classify`
 * fetches the answers; the predicates are synchronous and accept only classified cells or their NFKC forms.
 */
export class CellClassifier {
  private readonly cache = new Map<string, CellClass>([
    ['', { isNull: true, isCount: false, isDate: false, time: Number.NaN, id: '' }],
  ]);

  constructor(private readonly engine: Engine) {}

  /** Classifies the `cells` of each row or column in `groups`. */
  async classify(groups: { cells: string[] }[]): Promise<void> {
    const uncached = new Set<string>();
    for (const group of groups)
      for (const cell of group.cells) if (!this.cache.has(cell)) uncached.add(cell).add(cell.normalize('NFKC'));
    if (uncached.size === 0) return;
    const cells = [...uncached];
    const { isNull, isCount, isDate, times, ids } = await this.engine.sendRequest('classifyCells', { cells });
    for (const [index, cell] of cells.entries())
      this.cache.set(cell, {
        isNull: isNull[index] === 1,
        isCount: isCount[index] === 1,
        isDate: isDate[index] === 1,
        time: times[index],
        id: ids[index],
      });
  }

  readonly isNull = (cell: string): boolean => this.getClass(cell).isNull;
  readonly isCount = (cell: string): boolean => this.getClass(cell).isCount;
  readonly isDate = (cell: string): boolean => this.getClass(cell).isDate;
  /** Returns Unix milliseconds, or NaN unless `cell` is an absolute time. */
  readonly getTime = (cell: string): number => this.getClass(cell).time;
  readonly normalizeId = (cell: string): string => this.getClass(cell).id;

  /** Natural language, as opposed to a code, a date or serialized data. */
  readonly isProse = (cell: string): boolean =>
    /[a-z\xc0-\u1fff]\S* +\S|[\u3040-\ud7ff]/i.test(cell) &&
    !(cell.length < 32 && this.isDate(cell)) &&
    !/^[[{]['"{]/.test(cell);

  private getClass(cell: string): CellClass {
    const cellClass = this.cache.get(cell);
    if (!cellClass) throw new Error('A cell must be passed to classify() before it is looked up.');
    return cellClass;
  }
}
