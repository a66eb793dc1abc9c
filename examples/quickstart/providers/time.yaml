documentation: The time now, in any zone, and sums with dates. It has no powers.
sandbox: true
code: |
  const DAY = 86_400_000;
  const UNITS = { days: DAY, hours: 3_600_000, minutes: 60_000, seconds: 1000 };
  const ISO = /^(\d{4}-\d\d-\d\d)?(?:[T ]?(\d\d?:\d\d)(:\d\d(?:\.\d+)?)?)? ?(Z|[+-]\d\d:\d\d)?$/i;

  /** How many milliseconds a zone's clocks are ahead of UTC at one instant. */
  function offsetOf(instant: number, zone: string): number {
    let name: string;
    try {
      name = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' }).format(instant);
    } catch {
      throw new Error(`"${zone}" is no time zone. Use a name such as Europe/Paris; find_zones lists them.`);
    }
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * UNITS.hours + Number(minutes) * UNITS.minutes);
  }

  /** A clock time that occurs twice is the first. One that is skipped moves forward. */
  function instantOfClock(clock: number, zone: string): number {
    const candidates = [clock - DAY, clock + DAY].map((near) => clock - offsetOf(near, zone));
    return candidates.find((instant) => instant + offsetOf(instant, zone) === clock) ?? candidates[0];
  }

  function parse(text: string | undefined, zone: string): number {
    if (text === undefined || text === 'now') return Date.now();
    const [matched, date = describe(Date.now(), zone).time.slice(0, 10), time = '00:00', seconds = ':00', offset] =
      ISO.exec(text.trim()) ?? [];
    const written = `${date}T${time.padStart(5, '0')}${seconds}`;
    const clock = Date.parse(`${written}Z`);
    if (!matched || Number.isNaN(clock) || !new Date(clock).toISOString().startsWith(date)) {
      throw new Error(`"${text}" is no time. Write 2030-01-31, 14:30 or 2030-01-31T14:30:00+01:00.`);
    }
    return offset ? Date.parse(written + offset.toUpperCase()) : instantOfClock(clock, zone);
  }

  function describe(instant: number, zone: string) {
    const offset = offsetOf(instant, zone);
    const clock = new Date(instant + offset);
    const suffix = (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
    const weekday = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'][clock.getUTCDay()];
    return { time: clock.toISOString().slice(0, 19) + suffix, zone, weekday, unix: Math.floor(instant / 1000) };
  }

  export const now = ({ zone = 'UTC' }) => describe(Date.now(), zone);

  export const convert = ({ time, from = 'UTC', to }) => describe(parse(time, from), to);

  export function shift({ time, zone = 'UTC', months = 0, days = 0, hours = 0, minutes = 0 }) {
    let instant = parse(time, zone);
    if (months !== 0 || days !== 0) {
      const clock = new Date(instant + offsetOf(instant, zone));
      const day = clock.getUTCDate();
      clock.setUTCMonth(clock.getUTCMonth() + months + 1, 0);
      clock.setUTCDate(Math.min(day, clock.getUTCDate()) + days);
      instant = instantOfClock(clock.getTime(), zone);
    }
    return describe(instant + hours * UNITS.hours + minutes * UNITS.minutes, zone);
  }

  export function between({ start, end, zone = 'UTC' }) {
    const span = parse(end, zone) - parse(start, zone);
    return Object.fromEntries(Object.entries(UNITS).map(([unit, length]) => [unit, span / length]));
  }

  export function find_zones({ text }) {
    const wanted = text.toLowerCase().replaceAll(' ', '_');
    return { zones: Intl.supportedValuesOf('timeZone').filter((zone) => zone.toLowerCase().includes(wanted)) };
  }
tools:
  - name: now
    description: Gives the current date, time and weekday in a time zone.
    input_schema:
      properties:
        zone: &zone { type: string, description: "A time zone, such as Europe/Paris. Default: UTC." }
  - name: convert
    description: Tells what a time in one time zone is in another.
    input_schema:
      properties:
        time: &time { type: string, description: "2030-01-31, 14:30, 2030-01-31T14:30:00+01:00 or now." }
        from: *zone
        to: { type: string, description: The time zone to give the time in. }
      required: [time, to]
  - name: shift
    description: Gives the date some months, days, hours or minutes after a time. Negative numbers go back.
    input_schema:
      properties:
        time: *time
        zone: *zone
        months: { type: integer, description: Calendar months. A day that the month lacks becomes its last. }
        days: { type: integer, description: Calendar days. The clock time stays the same. }
        hours: { type: number, description: Elapsed hours. }
        minutes: { type: number, description: Elapsed minutes. }
  - name: between
    description: Gives the time that passes between two dates, in days, in hours, in minutes and in seconds.
    input_schema:
      properties: { start: *time, end: *time, zone: *zone }
      required: [start, end]
  - name: find_zones
    description: Finds the names of time zones by a city or a continent.
    input_schema:
      properties:
        text: { type: string, description: "Part of the name, such as York or Africa." }
      required: [text]
