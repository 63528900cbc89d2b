// Package endtoend holds the tests of the project as a whole. Most generate code in another module, then compile
// and run it. The others check the docs, and which package imports which.
//
// Compiling a generated service takes about a third of a second, and a change to the runtime compiles each again.
// So the hundreds of public and random services are compiled only with DSTGEN_LONG_TESTS=1, which .ci/run sets.
package endtoend
