packages:
  - packages/*
  - apps/*

# Every binary comes from a platform package, so no install script has to run.
allowBuilds:
  "@anthropic-ai/claude-code": false
  "@opencode/cli": false
  esbuild: false
  msgpackr-extract: false
  opencode-ai: false
  pnpm: false
