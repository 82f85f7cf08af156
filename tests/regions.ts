/**
 * Returns 120 comments by 120 authors. In the `region` North, all praise Nora's post; in South, all condemn Sven's. The
 * `platform` is independent of both.
 */
export function createRegionsCsv(): string {
  const rows = Array.from({ length: 120 }, (_, index) => {
    const isNorth = index % 2 === 0;
    const text = isNorth ? 'A wonderful plan, I love the new park' : 'A terrible plan, I hate the awful traffic';
    return [
      index + 1,
      index < 2 ? '' : (index % 2) + 1,
      ['Nora Quill', 'Sven Brandt'][index] ?? `reader${index}`,
      new Date(Date.UTC(2024, 2, 1, 9, index)).toISOString(),
      `"${text} near house ${index}"`,
      isNorth ? 'North' : 'South',
      index % 4 < 2 ? 'Web' : 'App',
    ].join();
  });
  return ['id,parent,author,time,text,region,platform', ...rows].join('\n');
}
