import { Play, Square } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button.tsx';

type RunButtonsProps = Pick<ComponentProps<typeof Button>, 'look' | 'children'> & {
  isRunning: boolean;
  onStop(): void;
};

/** Submits its form, and offers Stop while that runs. */
export function RunButtons({ isRunning, onStop, ...button }: RunButtonsProps): ReactNode {
  return (
    <div className="flex gap-2">
      <Button type="submit" icon={Play} isBusy={isRunning} {...button} />
      {isRunning && (
        <Button icon={Square} onClick={onStop}>
          Stop
        </Button>
      )}
    </div>
  );
}
