import type { ZoneTable } from '../../wasm/protocol/import';
import { dayMs, InputError, minuteMs } from '../messages';

const probeIntervalMs = 21 * dayMs;

function parseOffset(text: string): number | undefined {
  const [, sign, hours, minutes = '0'] = /^(?:UTC|GMT)?\s*([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(text) ?? [];
  return sign ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * minuteMs : undefined;
}

function createOffsetFormatter(name: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name, timeZoneName: 'longOffset', year: 'numeric' });
  } catch {
    throw new InputError('unknown_zone', { zone: name });
  }
}

/**
 * Returns the UTC offsets of `name`, an IANA name or an offset such as `+08:00`, from 1970 to 2050.
 * Probes the platform's database every three weeks, and finds each transition to the minute by binary search.
 */
export function buildZoneTable(name: string): ZoneTable {
  const fixedOffset = /^(UTC|GMT|Z)$/i.test(name) ? 0 : parseOffset(name.trim());
  if (fixedOffset !== undefined) {
    const offsetText = new Date(Math.abs(fixedOffset)).toISOString().slice(11, 16);
    return {
      name: fixedOffset === 0 ? 'UTC' : (fixedOffset < 0 ? '-' : '+') + offsetText,
      shifts: [{ from: 0, offset: fixedOffset }],
    };
  }
  const format = createOffsetFormatter(name.trim());
  const getOffset = (time: number): number => parseOffset(/GMT[+-]\d\d:\d\d/.exec(format.format(time))?.[0] ?? '') ?? 0;
  const shifts = [{ from: 0, offset: getOffset(0) }];
  for (let time = probeIntervalMs; time < Date.UTC(2050, 0); time += probeIntervalMs) {
    const { offset } = shifts[shifts.length - 1];
    if (getOffset(time) === offset) continue;
    let [low, high] = [time - probeIntervalMs, time];
    while (high - low > minuteMs) {
      const middle = low + Math.floor((high - low) / minuteMs / 2) * minuteMs;
      if (getOffset(middle) === offset) low = middle;
      else high = middle;
    }
    shifts.push({ from: high, offset: getOffset(high) });
  }
  return { name: format.resolvedOptions().timeZone, shifts };
}
