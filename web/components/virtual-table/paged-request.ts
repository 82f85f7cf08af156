import { useState } from 'preact/hooks';
import type { RequestName, RequestParams, RequestResult } from '../../../wasm/protocol/requests';
import type { PageParams } from '../../../wasm/protocol/tables';
import { type Job, useRequest } from '../../toolkit';

const pageSize = 25;

type PagedRequestName = {
  [Name in RequestName]: 'query' extends keyof RequestParams<Name> ? Name : never;
}[RequestName];

export interface PagedJob<Result> extends Job<Result> {
  /** Serialized query; changes whenever the query does. */
  queryKey: string;
  /** Requests the rows around index `row`. */
  setFirstVisibleRow(row: number): void;
}

/** Fetches four pages of `query` around the visible rows. The offset resets to 0 when `query` changes. */
export function usePagedRequest<Name extends PagedRequestName>(
  name: Name,
  query: RequestParams<Name> extends PageParams<infer Query> ? Query : never,
): PagedJob<RequestResult<Name>> {
  const queryKey = JSON.stringify(query);
  const [position, setPosition] = useState({ queryKey, offset: 0 });
  const offset = position.queryKey === queryKey ? position.offset : 0;
  function setFirstVisibleRow(row: number): void {
    const requestedOffset = Math.max(0, Math.floor(row / pageSize) - 1) * pageSize;
    if (requestedOffset !== offset || queryKey !== position.queryKey)
      setPosition({ queryKey, offset: requestedOffset });
  }
  const params = { query, offset, count: 4 * pageSize } as RequestParams<Name>;
  return { ...useRequest(name, params), queryKey, setFirstVisibleRow };
}
