#!/usr/bin/env node
require('../dist/code-cache.cjs').start();
