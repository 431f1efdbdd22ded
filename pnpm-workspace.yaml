packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - cypress
  - onnxruntime-node
  - "@parcel/watcher"
  - "@swc/core"
