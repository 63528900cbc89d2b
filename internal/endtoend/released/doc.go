// Package released holds a bot as its author left it on the first release,
// commit 29c374c. That commit generated its code and printed its expected output.
//
// Nothing under bot is ever edited or regenerated. If it stops compiling or its
// tests fail, a change has broken users' programs.
package released
