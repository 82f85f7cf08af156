// Text alternative to the network for keyboards and screen readers: the top nodes and the selected node's neighbors.
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { agreements } from '../../../wasm/protocol/common';
import { AgreementBadge, AuthorChip, CommentChip, commonStrings, formatNumber, selection } from '../../toolkit';
import { findSelectedNodes, getNodeName, type NetworkSnapshot } from './scene';
import { t } from './strings';

interface Entry {
  node: number;
  note: ComponentChildren;
}

function EntryList({
  snapshot,
  title,
  entries,
}: {
  snapshot: NetworkSnapshot;
  title: string;
  entries: Entry[];
}): JSX.Element | null {
  const pageSize = snapshot.level === 'authors' ? 10 : 6;
  const [visibleCount, setVisibleCount] = useState(pageSize);
  const { indexes, names, texts } = snapshot.network;
  if (entries.length === 0) return null;
  return (
    <div>
      <h4>{title}</h4>
      <ol>
        {entries.slice(0, visibleCount).map(({ node, note }) => (
          <li key={node}>
            {snapshot.level === 'authors' ? (
              <AuthorChip
                author={{ index: indexes[node], name: names[node] ?? '', key: commonStrings.unknownAuthor }}
              />
            ) : (
              <CommentChip comment={{ index: indexes[node], text: texts[node] }} maxLength={40} />
            )}
            <span class="muted small numeric">{note}</span>
          </li>
        ))}
      </ol>
      {entries.length > visibleCount && (
        <button type="button" class="quiet small muted" onClick={() => setVisibleCount(visibleCount + 2 * pageSize)}>
          {t.more(entries.length - visibleCount)}
        </button>
      )}
    </div>
  );
}

function getNeighbors({ frame }: NetworkSnapshot, node: number, endpoint: 'from' | 'to'): Entry[] {
  const oppositeEndpoints = frame[endpoint === 'from' ? 'to' : 'from'];
  return [...oppositeEndpoints.keys()]
    .filter((edge) => frame[endpoint][edge] === node)
    .sort((a, b) => frame.scores[oppositeEndpoints[b]] - frame.scores[oppositeEndpoints[a]])
    .map((edge) => ({
      node: oppositeEndpoints[edge],
      note: <AgreementBadge agreement={agreements[frame.agreements[edge]]} />,
    }));
}

export function NodeList({ snapshot }: { snapshot: NetworkSnapshot }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const currentSelection = selection.value;
  const nodes = findSelectedNodes(snapshot, currentSelection);
  const node = nodes.length === 1 ? nodes[0] : undefined;
  const isMissing =
    currentSelection && nodes.length === 0 && ('author' in currentSelection || snapshot.level === 'comments');
  const topEntries = snapshot.rankedNodes.map((index) => ({
    node: index,
    note: formatNumber(snapshot.frame.scores[index], 1),
  }));
  // Selecting a neighbor replaces the list that has the focus, so the focus moves to the new list's heading.
  const keepFocus = ({ target }: Event): unknown => (target as Element).closest('.chip') && heading.current?.focus();
  return (
    <section class="node-list" aria-label={t.list}>
      <h3 class="visually-hidden">{t.list}</h3>
      <EntryList snapshot={snapshot} title={t.topEntries} entries={topEntries} />
      {isMissing && <p class="muted small">{t.notDrawn}</p>}
      {node !== undefined && (
        <div class="links" onClickCapture={keepFocus}>
          <h3 ref={heading} tabIndex={-1}>
            {t.neighborsTitle(getNodeName(snapshot, node))}
          </h3>
          <EntryList
            key={`to ${node}`}
            snapshot={snapshot}
            title={t.incoming}
            entries={getNeighbors(snapshot, node, 'to')}
          />
          <EntryList
            key={`from ${node}`}
            snapshot={snapshot}
            title={t.outgoing}
            entries={getNeighbors(snapshot, node, 'from')}
          />
        </div>
      )}
    </section>
  );
}
