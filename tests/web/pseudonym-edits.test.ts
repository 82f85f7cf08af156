import { expect, test } from 'vitest';
import { splitAtReplacements } from '../../web/components/pseudonym-edits';

test.for([
  ['no names', 'no names', 'still no names', 'still no names'],
  ['with Ada', 'with Calm Otter', 'sides with Calm Otter!', 'sides with Ada!'],
  ['with Ada', 'with Calm Otter', 'alone', 'alone'],
  ['Ada, not ada.byron', 'P 1, not P 1', 'P 1, never P 1 or P 12', 'Ada, never ada.byron or P 12'],
  ['Ada or Bo', 'P 1 or P 2', 'P 2 or P 1', 'Bo or Ada'],
  ['支持王小明的方案', '支持用户7的方案', '反对用户7', '反对王小明'],
  ['call 555-0100 (now)', 'call [phone] (now)', 'ring [phone]', 'ring 555-0100'],
])('"%s", displayed as "%s" and edited to "%s", is stored as "%s"', ([original, displayed, edited, expected]) => {
  expect(splitAtReplacements(original, displayed, edited).join('')).toBe(expected);
});
