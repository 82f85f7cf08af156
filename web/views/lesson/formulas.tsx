// The formula of each step, in MathML, with the meaning of its symbols.
import type { ComponentChildren, JSX } from 'preact';
import { t } from './strings';

export const steps = ['words', 'sentiment', 'links', 'decay', 'rank', 'clusters'] as const;
export type Step = (typeof steps)[number];

type Term = JSX.Element | string;

/** Converts a string to a MathML number, identifier or operator; returns an element unchanged. */
function toElement(term: Term): JSX.Element {
  if (typeof term !== 'string') return term;
  if (/^\d/.test(term)) return <mn>{term}</mn>;
  return /^\p{L}/u.test(term) ? <mi>{term}</mi> : <mo>{term}</mo>;
}
const createRow = (...terms: Term[]): JSX.Element => <mrow>{terms.map(toElement)}</mrow>;
const createSubscript = (base: Term, index: string): JSX.Element => (
  <msub>{[base, createRow(...index)].map(toElement)}</msub>
);
const createPower = (base: Term, ...exponent: Term[]): JSX.Element => (
  <msup>{[base, createRow(...exponent)].map(toElement)}</msup>
);
const createFraction = (numerator: Term, denominator: Term): JSX.Element => (
  <mfrac>{[numerator, denominator].map(toElement)}</mfrac>
);
const createSum = (range: string): JSX.Element => <munder>{['∑', range].map(toElement)}</munder>;
const parenthesize = (...terms: Term[]): JSX.Element => createRow('(', ...terms, ')');
const createNorm = (...terms: Term[]): JSX.Element => createRow('‖', ...terms, '‖');

interface Formula {
  lines: JSX.Element[];
  symbols: [symbol: Term, meaning: string][];
}

function getFormula(step: Step, isPaperPreset: boolean): Formula | null {
  const { symbols: meanings, terms } = t;
  const [xi, xj, w, decay] = [
    createSubscript('x', 'i'),
    createSubscript('x', 'j'),
    createSubscript('w', 'ij'),
    createSubscript('D', 'ij'),
  ];
  switch (step) {
    case 'words':
      return null;
    case 'sentiment':
      return isPaperPreset
        ? {
            lines: [
              createRow(
                terms.sentiment,
                '=',
                createSum(terms.sentences),
                createPower(parenthesize(createRow('−', '1')), 'n'),
                createSum(terms.words),
                'v',
              ),
            ],
            symbols: [
              ['v', meanings.listed],
              ['n', meanings.negators],
            ],
          }
        : {
            lines: [createRow(terms.sentiment, '=', createSum(terms.words), 'm', '·', 'v')],
            symbols: [
              ['v', meanings.weight],
              ['m', meanings.modifier],
            ],
          };
    case 'links':
      return {
        lines: [
          createRow(
            createSubscript('sim', 'ij'),
            '=',
            createFraction(createRow(xi, '·', xj), createRow(createNorm(xi), createNorm(xj))),
          ),
          ...(isPaperPreset ? [createRow(w, '=', 'sign', '·', createSubscript('sim', 'ij'))] : []),
        ],
        symbols: [
          ['x', meanings.counts],
          ['sim', meanings.similarity],
          ...(isPaperPreset ? [['sign', meanings.sign] as [Term, string]] : []),
        ],
      };
    case 'decay':
      return {
        lines: [
          createRow(
            decay,
            '=',
            createPower('2', '−', parenthesize(createSubscript('t', 'i'), '−', createSubscript('t', 'j')), '/', 'H'),
          ),
        ],
        symbols: [
          [createRow(createSubscript('t', 'i'), ',', createSubscript('t', 'j')), meanings.times],
          ['H', meanings.halfLife],
        ],
      };
    case 'rank': {
      const divisor = createRow(
        'max',
        parenthesize('1', ',', createSubscript('∑', 'k'), createRow('|', createSubscript('w', 'ik'), '|')),
      );
      return isPaperPreset
        ? {
            lines: [
              createRow(
                createSubscript('r', 'j'),
                '=',
                '1',
                '+',
                '0.85',
                createSum('i'),
                createFraction(createRow(w, '·', decay), divisor),
                createSubscript('r', 'i'),
              ),
            ],
            symbols: [
              ['w', meanings.link],
              ['D', meanings.decay],
            ],
          }
        : {
            lines: [
              createRow(
                createSubscript('r', 'j'),
                '=',
                createSum(terms.responders),
                createFraction(
                  createRow(createSubscript('s', 'ij'), '·', createSubscript('b', 'ij'), '·', decay),
                  createPower('2', 'L', '−', '1'),
                ),
              ),
            ],
            symbols: [
              ['s', meanings.commentWeight],
              ['b', meanings.persistence],
              ['D', meanings.decay],
              ['L', meanings.level],
            ],
          };
    }
    case 'clusters':
      return {
        lines: [createRow(createNorm(createSubscript('f', 'a'), '−', createSubscript('f', 'b')), '≤', 'ε')],
        symbols: [
          ['f', meanings.features],
          ['ε', meanings.radius],
        ],
      };
  }
}

export function StepFormula({ step, isPaperPreset }: { step: Step; isPaperPreset: boolean }): ComponentChildren {
  const formula = getFormula(step, isPaperPreset);
  return (
    formula && (
      <div class="formula" key={`${step} ${isPaperPreset}`}>
        <div>
          {formula.lines.map((line, index) => (
            <math key={index} display="block">
              {line}
            </math>
          ))}
        </div>
        <dl>
          {formula.symbols.map(([symbol, meaning]) => (
            <div key={meaning}>
              <dt>
                <math>{toElement(symbol)}</math>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    )
  );
}
