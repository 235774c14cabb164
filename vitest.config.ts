import {defineConfig} from 'vitest/config'

const CLUSTER_TESTS = '__tests__/cluster/**/*.test.ts'

export default defineConfig({
  test: {
    globalSetup: '__tests__/support/setup.ts',
    projects: [
      {test: {name: 'unit', include: ['__tests__/**/*.test.ts'], exclude: [CLUSTER_TESTS], testTimeout: 60_000}},
      {
        test: {
          name: 'cluster',
          include: [CLUSTER_TESTS],
          // Each file starts a control plane of its own.
          maxWorkers: 2,
          maxConcurrency: 3,
          sequence: {groupOrder: 1},
          testTimeout: 300_000,
          hookTimeout: 120_000
        }
      }
    ]
  }
})
