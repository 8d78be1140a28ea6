// Calls between the benchmark and the processes that it starts.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** In a child: answers each call with the function of that name, and ends with its parent. */
export function answerCalls(functions) {
  const answer = async ([name, ...args]) => process.send([await functions[name](...args)]);
  process.on('message', (call) => void answer(call));
  process.on('disconnect', () => process.exit());
  process.send([]);
}

/** Starts `script`, and resolves once it takes calls. They must not overlap. */
export async function startChild(script, ...args) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(new URL(script, import.meta.url), args, {
    env,
    execArgv: ['--expose-gc', ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])],
  });
  let isStopping = false;
  child.on('exit', (code) => {
    if (!isStopping) throw new Error(`${script} ended with ${code}.`);
  });
  await once(child, 'message');
  return {
    async call(...message) {
      child.send(message);
      const [[answer]] = await once(child, 'message');
      return answer;
    },
    async stop() {
      isStopping = true;
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
