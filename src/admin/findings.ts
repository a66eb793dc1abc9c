/** What one of the doctor's checks found. Only a `problem` makes the command fail. */
export interface Finding {
  check: string;
  level: 'ok' | 'warning' | 'problem';
  message: string;
  /** What to do about it, unless the message says so. */
  fix?: string;
}

function at(level: Finding['level']): (check: string, message: string, fix?: string) => Finding {
  return (check, message, fix) => ({ check, level, message, fix });
}

export const fine = at('ok');
export const warning = at('warning');
export const problem = at('problem');
