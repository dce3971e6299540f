"""A Java source runs as it does on a judge."""
import os
import shutil
import unittest

from suite.scripts.support import ONE_PASSED, RunCasesTest


@unittest.skipUnless(shutil.which('javac'), 'needs a JDK')
class Java(RunCasesTest):
    def test_a_class_of_any_name_runs_as_on_a_judge(self):
        source = '''package contest;
            class Another { public static void main(String[] args) {} }
            public final class 推箱子 {
              public static void main(String[] args) {
                if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("1 2");
              }
            }'''
        os.environ['LC_ALL'] = 'C'
        self.assert_verdict('./-推箱子.java', source, 0, ONE_PASSED)

    def test_an_exception_names_the_users_file_and_line(self):
        source = 'public class Main {\npublic static void main(String[] args) { args[0] = ""; } }'
        self.assert_verdict('mine.java', source, 1, r'RE .*OutOfBounds.*\(mine.java:2\).*')

    def test_trains_gets_the_heap_of_codeforces(self):
        source = '''class Main { public static void main(String[] args) {
              System.out.println("1 " + ((new byte[300 << 20])[0] + 2)); } }'''
        self.assert_verdict('mine.java', source, 0, ONE_PASSED)
        self.write_file('a.in', '1\n2 1\ns.\n..\nAA\n')
        self.assert_verdict('mine.java', source, 1, 'MLE .*')
