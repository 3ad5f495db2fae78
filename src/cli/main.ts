import { run } from './program';

// A reader that has had enough, such as `head`, closes the pipe. That is no fault of ours.
process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
  if (fault.code !== 'EPIPE') throw fault;
});

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((done) => stream.write('', done));

// Left to end by itself, Node would first collect its garbage.
void run(process.argv.slice(2))
  .then(() => Promise.all([process.stdout, process.stderr].map(flushed)))
  .then(() => process.exit());
