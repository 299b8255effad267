import { expect, test } from 'vitest';

test('code generation is blocked in the no-codegen project, and only there', ({ task }) => {
  const generate = () => new Function('return 1')();
  if (task.file.projectName === 'no-codegen') expect(generate).toThrow(EvalError);
  else expect(generate()).toBe(1);
});

test('each project has its own settings and none of the others', ({ task }) => {
  const project = task.file.projectName;
  expect(process.env.ORDO_TEST_LOOP).toBe(project === 'specialised' ? 'specialised' : undefined);
  expect(process.env.ORDO_TEST_MEMORY).toBe(project === 'simd-memory' ? 'simd' : undefined);
  expect(process.env.ORDO_TEST_THREADS).toBe(/^threads-(\d)$/.exec(project)?.[1]);
});
