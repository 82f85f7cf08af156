export type Measure = 'default' | 'paper' | 'earliest' | 'replies' | 'pageRank' | 'authority' | 'leaderRank';

export type SubjectOutput = { id: string; author: string | null; text: string } | { key?: string; author?: string };
export type EntryOutput = SubjectOutput & { rank?: number; score?: number; tied?: boolean };

export interface TableOutput {
  best: Partial<Record<Measure | 'likes', EntryOutput[]>>;
  ndcg: Partial<Record<Measure, number>> | null;
}

export interface CompareResult {
  people: TableOutput;
  comments: TableOutput;
}
