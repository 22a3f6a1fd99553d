#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// The cache serves only what is loaded after this call, so the program is not imported above.
enableCompileCache();
import('./program.ts');
