import { render } from "preact";

render(<h1>Topout</h1>, document.body);
