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
  tree-sitter-c: false
  tree-sitter-c-sharp: false
  tree-sitter-cpp: false
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-php: false
  tree-sitter-python: false
  tree-sitter-ruby: false
  tree-sitter-rust: false
