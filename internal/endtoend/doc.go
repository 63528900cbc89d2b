// Package endtoend holds the tests that generate code in another module, then
// compile and run it.
package endtoend
