// Templates built element by element spare a cold start the HTML parser.
export default { compilerOptions: { runes: true, fragments: 'tree' } };
