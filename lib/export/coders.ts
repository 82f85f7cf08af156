import { createDiagnostic, type Diagnostic } from '../messages';
import type { Coder } from '../project/schema';

/** What browsers, file managers and coders add to the name of a file's later version. */
const versionMarkPattern =
  /\(\d+\)|(?<![a-z])(copy( of)?|corrected|fixed|revised|updated|edited|final|new|(v|rev)\d+)(?![a-z])|副本|修改版?|修订版?|更正|最终版?/g;
/** A name that several coders' files may share, such as that of the blank sheet. */
const genericNamePattern = /sample|label|coding|sheet|standard input|样本|标注/;
/** The fractions of equal labels above which a sheet is taken for a copy: with a generic name, and with another name. */
const minVersionAgreement = 0.8;
const minCopyAgreement = 0.95;
const minCopyItemCount = 20;

const getIdentity = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(versionMarkPattern, '')
    .replace(/[\s_.()-]+/g, ' ')
    .trim();

function compareLabels(first: Coder, second: Coder): { sharedCount: number; equalCount: number } {
  const answers = new Map(first.labels);
  const shared = second.labels.filter(([code]) => answers.has(code));
  return {
    sharedCount: shared.length,
    equalCount: shared.filter(([code, answer]) => answers.get(code) === answer).length,
  };
}

function isSameCoder(existing: Coder, added: Coder): boolean {
  const identity = getIdentity(added.name);
  if (identity !== getIdentity(existing.name)) return false;
  if (identity && !genericNamePattern.test(identity)) return true;
  const { sharedCount, equalCount } = compareLabels(existing, added);
  return sharedCount > 0 && equalCount >= minVersionAgreement * sharedCount;
}

function isLikelyCopy(existing: Coder, added: Coder): boolean {
  if (getIdentity(existing.name) === getIdentity(added.name)) return true;
  const { sharedCount, equalCount } = compareLabels(existing, added);
  return sharedCount >= minCopyItemCount && equalCount >= minCopyAgreement * sharedCount;
}

/**
 * Adds `added` to `existing`. A coder is identified by name, so a later version of a sheet updates its coder's labels.
 * The diagnostics report each update, and each new coder that may be a copy.
 */
export function mergeCoders(existing: Coder[], added: Coder[]): { coders: Coder[]; diagnostics: Diagnostic[] } {
  const coders = [...existing];
  const diagnostics: Diagnostic[] = [];
  for (const coder of added) {
    const index = coders.findIndex((other) => isSameCoder(other, coder));
    if (index >= 0) {
      const previous = coders[index];
      const changedCount = coder.labels.length - compareLabels(previous, coder).equalCount;
      coders[index] = { name: previous.name, labels: [...new Map([...previous.labels, ...coder.labels])] };
      diagnostics.push(
        createDiagnostic('coder_updated', changedCount, { coder: previous.name, source: coder.name }, []),
      );
      continue;
    }
    let name = coder.name;
    for (let suffix = 2; coders.some((other) => other.name === name); suffix++) name = `${coder.name} (${suffix})`;
    const original = coders.find((other) => isLikelyCopy(other, coder));
    if (original)
      diagnostics.push(createDiagnostic('coder_may_be_copy', 1, { coder: original.name, source: name }, []));
    coders.push({ ...coder, name });
  }
  return { coders, diagnostics };
}
