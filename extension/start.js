// A content script can't be a module, but it can import one.
import(chrome.runtime.getURL("page.js"));
