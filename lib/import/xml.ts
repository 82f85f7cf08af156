import { Parser } from 'htmlparser2';
import { InputError } from '../messages';
import type { TreeNode } from './document-tree';
import { maxNestingDepth } from './limits';

interface OpenElement {
  fields: TreeNode;
  text: string;
  isTextOnly: boolean;
}

/**
 * Parses XML into the shape of JSON. Attributes and children become fields, repeated children an array, and a text-only
 * element a string; text beside attributes becomes the field `text`. Entities declared in the file are not expanded.
 * `removePrefixes` removes the namespace prefixes of elements.
 */
export async function parseXml(texts: AsyncIterable<string>, { removePrefixes = false } = {}): Promise<TreeNode> {
  const stack: OpenElement[] = [{ fields: Object.create(null), text: '', isTextOnly: false }];
  const getCurrent = (): OpenElement => stack[stack.length - 1];
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        if (stack.length > maxNestingDepth) throw new InputError('too_deep');
        getCurrent().isTextOnly = false;
        const isTextOnly = Object.keys(attributes).length === 0;
        stack.push({ fields: Object.assign(Object.create(null), attributes), text: '', isTextOnly });
      },
      ontext(text) {
        getCurrent().text += text;
      },
      onclosetag(qualifiedName) {
        const name = removePrefixes ? qualifiedName.replace(/^\w+:/, '') : qualifiedName;
        if (stack.length === 1) return;
        const { fields, text, isTextOnly } = stack.pop() as OpenElement;
        if (!isTextOnly && text.trim()) fields.text ??= text;
        const value = isTextOnly ? text : fields;
        const siblings = getCurrent().fields;
        if (Array.isArray(siblings[name])) siblings[name].push(value);
        else siblings[name] = name in siblings ? [siblings[name], value] : value;
      },
    },
    { xmlMode: true },
  );
  for await (const text of texts) parser.write(text);
  if (stack.length > 1) throw new InputError('cut_short');
  return stack[0].fields;
}
