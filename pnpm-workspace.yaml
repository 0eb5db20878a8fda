# pnpm 9 refuses this file without a list of packages.
packages: ["."]
# pnpm stops at an install script that nobody has ruled on. esbuild works without its own.
allowBuilds:
  esbuild: false
