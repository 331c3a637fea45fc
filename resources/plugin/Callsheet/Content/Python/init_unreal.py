"""The editor runs this file at start-up, once for each enabled plugin that has one."""

import callsheet.startup

callsheet.startup.start()
