import { expose, proxy } from 'comlink';
import { createStage } from './stage.ts';

expose((...parts: Parameters<typeof createStage>) => proxy(createStage(...parts)));
