import { session } from '../ui/navigation.ts';

export function toggleDebugTools(): void {
  Object.assign(window, { agimat: session });
}
