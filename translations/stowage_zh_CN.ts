<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>ActionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Connection check</source>
        <translation>连接检查</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ConnectionForm</name>
    <message>
        <source>&amp;Details</source>
        <translation>详细信息(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>prod-europe</source>
        <translation>prod-europe</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>https://api.example.com:6443</source>
        <translation>https://api.example.com:6443</translation>
    </message>
    <message>
        <source>&amp;CA certificate</source>
        <translation>CA 证书(&amp;C)</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>A PEM file or text; empty for the system&apos;s authorities</source>
        <translation>PEM 文件或文本；留空则使用系统的证书颁发机构</translation>
    </message>
    <message>
        <source>Do not &amp;verify the server&apos;s certificate (unsafe)</source>
        <translation>不验证服务器证书（不安全）(&amp;V)</translation>
    </message>
    <message>
        <source>Na&amp;mespace</source>
        <translation>命名空间(&amp;M)</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig</source>
        <translation>Kubeconfig(&amp;K)</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Paste a kubeconfig here, or drop its file.</source>
        <translation>在此粘贴 kubeconfig，或拖入其文件。</translation>
    </message>
    <message>
        <source>Contexts to add</source>
        <translation>要添加的上下文</translation>
    </message>
</context>
<context>
    <name>CredentialForm</name>
    <message>
        <source>Sign in &amp;with</source>
        <translation>登录方式(&amp;W)</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>User name and password</source>
        <translation>用户名和密码</translation>
    </message>
    <message>
        <source>T&amp;oken</source>
        <translation>令牌(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;ertificate</source>
        <translation>证书(&amp;E)</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>A PEM file, or pasted PEM text</source>
        <translation>PEM 文件，或粘贴的 PEM 文本</translation>
    </message>
    <message>
        <source>Ke&amp;y</source>
        <translation>密钥(&amp;Y)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>用户名(&amp;U)</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
</context>
<context>
    <name>KubeconfigsDialog</name>
    <message>
        <source>Kubeconfig files</source>
        <translation>Kubeconfig 文件</translation>
    </message>
    <message>
        <source>You can add more. Each added file stays apart from all others, and its commands run only after you approve them. Removing one here deletes nothing.</source>
        <translation>你可以添加更多文件。添加的每个文件都与其他文件相互独立，其中的命令须经你批准才会运行。在此移除不会删除任何内容。</translation>
    </message>
    <message>
        <source>Added files and folders</source>
        <translation>已添加的文件和文件夹</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a f&amp;older…</source>
        <translation>添加文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>审阅更改</translation>
    </message>
    <message>
        <source>&amp;State</source>
        <translation>状态(&amp;S)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Present: create, or change what differs</source>
        <translation>存在：创建，或更改不同之处</translation>
    </message>
    <message>
        <source>Absent: delete</source>
        <translation>不存在：删除</translation>
    </message>
    <message>
        <source>Replaced: make exactly as given</source>
        <translation>替换：与给定内容完全一致</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Names that confirm the loss of data</source>
        <translation>用于确认数据丢失的名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
</context>
<context>
    <name>columns</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>存在时间</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>存储类</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>回收策略</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Mounted by</source>
        <translation>挂载者</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>制备器</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>绑定模式</translation>
    </message>
    <message>
        <source>Expandable</source>
        <translation>可扩容</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Up-to-date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Desired</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>最近出现</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>计划表</translation>
    </message>
</context>
<context>
    <name>resources</name>
    <message>
        <source>letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;</source>
        <translation>字母、数字、“-”、“_”和“.”</translation>
    </message>
    <message>
        <source>at most 63 lower-case letters, digits and &quot;-&quot;, with a letter or digit at each end</source>
        <translation>最多 63 个小写字母、数字和“-”，且首尾为字母或数字</translation>
    </message>
    <message>
        <source>a size with a unit, such as 10Gi</source>
        <translation>带单位的大小，如 10Gi</translation>
    </message>
    <message>
        <source>a name that starts with iqn, eui or naa</source>
        <translation>以 iqn、eui 或 naa 开头的名称</translation>
    </message>
    <message>
        <source>an absolute path</source>
        <translation>绝对路径</translation>
    </message>
    <message>
        <source>at most 63 letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;, with a letter or digit at each end</source>
        <translation>最多 63 个字母、数字、“-”、“_”和“.”，且首尾为字母或数字</translation>
    </message>
    <message>
        <source>a key such as tier or example.com/tier</source>
        <translation>形如 tier 或 example.com/tier 的键</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>无存储类</translation>
    </message>
    <message>
        <source>lower-case letters, digits, &quot;-&quot; and &quot;.&quot;, with a letter or digit at each end</source>
        <translation>小写字母、数字、“-”和“.”，且首尾为字母或数字</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>卷申领</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>存储类</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Snapshot contents</source>
        <translation>快照内容</translation>
    </message>
    <message>
        <source>Snapshot classes</source>
        <translation>快照类</translation>
    </message>
    <message>
        <source>Attributes classes</source>
        <translation>卷属性类</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>卷挂接</translation>
    </message>
    <message>
        <source>Autoscalers</source>
        <translation>自动扩缩器</translation>
    </message>
    <message>
        <source>Disruption budgets</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>Service CIDRs</source>
        <translation>Service CIDR</translation>
    </message>
    <message>
        <source>Signing requests</source>
        <translation>签名请求</translation>
    </message>
    <message>
        <source>Mutating webhooks</source>
        <translation>变更性 Webhook</translation>
    </message>
    <message>
        <source>Validating webhooks</source>
        <translation>验证性 Webhook</translation>
    </message>
    <message>
        <source>Secret for growing a volume.</source>
        <translation>用于扩容卷的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for growing a volume.</source>
        <translation>用于扩容卷的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for changing a volume&apos;s attributes.</source>
        <translation>用于更改卷属性的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for changing a volume&apos;s attributes.</source>
        <translation>用于更改卷属性的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for attaching and detaching volumes.</source>
        <translation>用于挂接和解除挂接卷的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for attaching and detaching volumes.</source>
        <translation>用于挂接和解除挂接卷的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>File system to format the volume with.</source>
        <translation>格式化卷所用的文件系统。</translation>
    </message>
    <message>
        <source>Secret for growing a volume on its node.</source>
        <translation>用于在节点上扩容卷的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for growing a volume on its node.</source>
        <translation>用于在节点上扩容卷的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for mounting a volume into a pod.</source>
        <translation>用于将卷挂载到 Pod 的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for mounting a volume into a pod.</source>
        <translation>用于将卷挂载到 Pod 的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for preparing a volume on a node.</source>
        <translation>用于在节点上准备卷的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for preparing a volume on a node.</source>
        <translation>用于在节点上准备卷的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for creating and deleting volumes.</source>
        <translation>用于创建和删除卷的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for creating and deleting volumes.</source>
        <translation>用于创建和删除卷的 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Secret for steps that name no Secret of their own.</source>
        <translation>未单独指定 Secret 的步骤所用的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of the Secret for steps that name no Secret of their own.</source>
        <translation>未单独指定 Secret 的步骤所用 Secret 所在的命名空间。</translation>
    </message>
    <message>
        <source>Serves a read-only volume straight from its snapshot.</source>
        <translation>直接从快照提供只读卷。</translation>
    </message>
    <message>
        <source>ID of the Ceph cluster in the driver&apos;s configuration.</source>
        <translation>驱动配置中 Ceph 集群的 ID。</translation>
    </message>
    <message>
        <source>Encrypts the volume&apos;s files.</source>
        <translation>加密卷中的文件。</translation>
    </message>
    <message>
        <source>ID of the key service in the driver&apos;s KMS configuration.</source>
        <translation>驱动的 KMS 配置中密钥服务的 ID。</translation>
    </message>
    <message>
        <source>Kind of encryption; CephFS can only encrypt files.</source>
        <translation>加密类型；CephFS 只能加密文件。</translation>
    </message>
    <message>
        <source>CephFS file system that holds the volumes.</source>
        <translation>存放卷的 CephFS 文件系统。</translation>
    </message>
    <message>
        <source>Comma-separated options for ceph-fuse mounts.</source>
        <translation>ceph-fuse 挂载选项，以逗号分隔。</translation>
    </message>
    <message>
        <source>Comma-separated options for kernel mounts.</source>
        <translation>内核挂载选项，以逗号分隔。</translation>
    </message>
    <message>
        <source>Whether the kernel or ceph-fuse mounts the volume.</source>
        <translation>由内核还是 ceph-fuse 挂载卷。</translation>
    </message>
    <message>
        <source>Pool for file data.</source>
        <translation>存放文件数据的存储池。</translation>
    </message>
    <message>
        <source>Prefix of subvolume names.</source>
        <translation>子卷名称的前缀。</translation>
    </message>
    <message>
        <source>IOPS of an Ultra or Premium v2 disk.</source>
        <translation>Ultra 或 Premium v2 磁盘的 IOPS。</translation>
    </message>
    <message>
        <source>Throughput of an Ultra or Premium v2 disk in MB/s.</source>
        <translation>Ultra 或 Premium v2 磁盘的吞吐量，单位为 MB/s。</translation>
    </message>
    <message>
        <source>Sector size in bytes.</source>
        <translation>扇区大小，单位为字节。</translation>
    </message>
    <message>
        <source>Milliseconds to wait so that attachments can be batched.</source>
        <translation>为批量挂接而等待的毫秒数。</translation>
    </message>
    <message>
        <source>Host caching, which must be None for PremiumV2_LRS.</source>
        <translation>主机缓存；PremiumV2_LRS 必须设为 None。</translation>
    </message>
    <message>
        <source>Resource ID of the disk access used for private endpoints.</source>
        <translation>用于专用终结点的磁盘访问的资源 ID。</translation>
    </message>
    <message>
        <source>Resource ID of the disk encryption set.</source>
        <translation>磁盘加密集的资源 ID。</translation>
    </message>
    <message>
        <source>Whose keys encrypt the disk.</source>
        <translation>用哪一方的密钥加密磁盘。</translation>
    </message>
    <message>
        <source>Disk name, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>磁盘名称，可使用 ${pvc.metadata.name} 等变量。</translation>
    </message>
    <message>
        <source>Accepted for old classes and ignored.</source>
        <translation>为兼容旧存储类而接受，但会被忽略。</translation>
    </message>
    <message>
        <source>Turns on bursting on demand.</source>
        <translation>开启按需突发。</translation>
    </message>
    <message>
        <source>Raises the performance limits of disks over 512 GiB.</source>
        <translation>提高 512 GiB 以上磁盘的性能上限。</translation>
    </message>
    <message>
        <source>File system to format the disk with.</source>
        <translation>格式化磁盘所用的文件系统。</translation>
    </message>
    <message>
        <source>Accepted for old classes; disks are always managed.</source>
        <translation>为兼容旧存储类而接受；磁盘始终是托管磁盘。</translation>
    </message>
    <message>
        <source>Azure region of the disk.</source>
        <translation>磁盘所在的 Azure 区域。</translation>
    </message>
    <message>
        <source>How many nodes may attach the disk at once.</source>
        <translation>可同时挂接该磁盘的节点数。</translation>
    </message>
    <message>
        <source>Which networks may import or export the disk.</source>
        <translation>哪些网络可以导入或导出该磁盘。</translation>
    </message>
    <message>
        <source>How the node tunes the block device.</source>
        <translation>节点如何调优块设备。</translation>
    </message>
    <message>
        <source>Whether the disk&apos;s data is reachable from the internet.</source>
        <translation>是否可从互联网访问磁盘数据。</translation>
    </message>
    <message>
        <source>Resource group that holds the disk.</source>
        <translation>磁盘所在的资源组。</translation>
    </message>
    <message>
        <source>Disk type and redundancy.</source>
        <translation>磁盘类型和冗余方式。</translation>
    </message>
    <message>
        <source>Another name for skuName.</source>
        <translation>skuName 的别名。</translation>
    </message>
    <message>
        <source>Subscription that holds the disk.</source>
        <translation>磁盘所在的订阅。</translation>
    </message>
    <message>
        <source>Separator between the pairs in tags.</source>
        <translation>tags 中各键值对之间的分隔符。</translation>
    </message>
    <message>
        <source>Disk tags as key=value pairs.</source>
        <translation>磁盘标记，形式为 key=value。</translation>
    </message>
    <message>
        <source>User agent for calls to Azure.</source>
        <translation>调用 Azure 时使用的用户代理。</translation>
    </message>
    <message>
        <source>Turns on Write Accelerator.</source>
        <translation>开启写入加速器。</translation>
    </message>
    <message>
        <source>Backing image that new volumes start from.</source>
        <translation>新卷所基于的后备镜像。</translation>
    </message>
    <message>
        <source>SHA-512 sum that the backing image must match.</source>
        <translation>后备镜像必须匹配的 SHA-512 校验和。</translation>
    </message>
    <message>
        <source>Details of that source as a JSON object.</source>
        <translation>该来源的详细信息，形式为 JSON 对象。</translation>
    </message>
    <message>
        <source>Where a missing backing image comes from.</source>
        <translation>缺少后备镜像时从何处获取。</translation>
    </message>
    <message>
        <source>Comma-separated tags of disks that may hold the backing image.</source>
        <translation>可存放后备镜像的磁盘的标记，以逗号分隔。</translation>
    </message>
    <message>
        <source>Fewest copies of the backing image to keep.</source>
        <translation>后备镜像至少保留的副本数。</translation>
    </message>
    <message>
        <source>Comma-separated tags of nodes that may hold the backing image.</source>
        <translation>可存放后备镜像的节点的标记，以逗号分隔。</translation>
    </message>
    <message>
        <source>Block size of backups.</source>
        <translation>备份的块大小。</translation>
    </message>
    <message>
        <source>Backup target that the volume uses.</source>
        <translation>卷使用的备份目标。</translation>
    </message>
    <message>
        <source>Whether a clone copies its source or links to it.</source>
        <translation>克隆是复制其来源还是链接到来源。</translation>
    </message>
    <message>
        <source>Data engine that serves the volume.</source>
        <translation>为卷提供服务的数据引擎。</translation>
    </message>
    <message>
        <source>Number of data chunks of a sharded volume.</source>
        <translation>分片卷的数据块数量。</translation>
    </message>
    <message>
        <source>How the layout protects the data.</source>
        <translation>该布局保护数据的方式。</translation>
    </message>
    <message>
        <source>Number of parity chunks of a sharded volume.</source>
        <translation>分片卷的校验块数量。</translation>
    </message>
    <message>
        <source>Strip size of a sharded volume in KiB.</source>
        <translation>分片卷的条带大小，单位为 KiB。</translation>
    </message>
    <message>
        <source>Whether data is copied whole or split into erasure-coded chunks.</source>
        <translation>数据是整体复制，还是拆分为纠删码块。</translation>
    </message>
    <message>
        <source>Whether a replica is kept on the pod&apos;s node.</source>
        <translation>是否在 Pod 所在节点上保留一个副本。</translation>
    </message>
    <message>
        <source>Longhorn volume or snapshot to clone.</source>
        <translation>要克隆的 Longhorn 卷或快照。</translation>
    </message>
    <message>
        <source>Stops counting writes on each replica.</source>
        <translation>停止统计各副本的写入次数。</translation>
    </message>
    <message>
        <source>Comma-separated tags that a replica&apos;s disk must have.</source>
        <translation>副本所在磁盘必须具有的标记，以逗号分隔。</translation>
    </message>
    <message>
        <source>Encrypts the volume.</source>
        <translation>加密卷。</translation>
    </message>
    <message>
        <source>Makes the volume ReadWriteOncePod.</source>
        <translation>将卷设为 ReadWriteOncePod。</translation>
    </message>
    <message>
        <source>Pauses writes during a snapshot; ignored follows the global setting.</source>
        <translation>创建快照时暂停写入；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>URL of a backup to fill new volumes from.</source>
        <translation>用于填充新卷的备份的 URL。</translation>
    </message>
    <message>
        <source>How the volume appears on the node.</source>
        <translation>卷在节点上的呈现方式。</translation>
    </message>
    <message>
        <source>Lets a ReadWriteMany block volume move between nodes while in use.</source>
        <translation>允许 ReadWriteMany 块卷在使用中跨节点迁移。</translation>
    </message>
    <message>
        <source>Extra options for mkfs.</source>
        <translation>mkfs 的额外选项。</translation>
    </message>
    <message>
        <source>Comma-separated NFS mount options for ReadWriteMany volumes.</source>
        <translation>ReadWriteMany 卷的 NFS 挂载选项，以逗号分隔。</translation>
    </message>
    <message>
        <source>Comma-separated tags that a replica&apos;s node must have.</source>
        <translation>副本所在节点必须具有的标记，以逗号分隔。</translation>
    </message>
    <message>
        <source>Number of copies of the data.</source>
        <translation>数据的副本数。</translation>
    </message>
    <message>
        <source>Number of NVMe/TCP queues for a v2 volume.</source>
        <translation>v2 卷的 NVMe/TCP 队列数。</translation>
    </message>
    <message>
        <source>Recurring jobs and job groups for the volume, as a JSON list.</source>
        <translation>卷的周期性作业和作业组，形式为 JSON 列表。</translation>
    </message>
    <message>
        <source>Inline job definitions, replaced by recurringJobSelector.</source>
        <translation>内联的作业定义，已由 recurringJobSelector 取代。</translation>
    </message>
    <message>
        <source>How evenly replicas are spread; ignored follows the global setting.</source>
        <translation>副本分布的均衡程度；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>Lets replicas share a disk; ignored follows the global setting.</source>
        <translation>允许副本位于同一磁盘；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>Lets replicas share a node; ignored follows the global setting.</source>
        <translation>允许副本位于同一节点；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>Lets replicas share a zone; ignored follows the global setting.</source>
        <translation>允许副本位于同一可用区；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>Makes the volume ReadWriteMany.</source>
        <translation>将卷设为 ReadWriteMany。</translation>
    </message>
    <message>
        <source>Node labels for the NFS server pod, as key:value pairs split by semicolons.</source>
        <translation>NFS 服务器 Pod 的节点标签，形式为 key:value，以分号分隔。</translation>
    </message>
    <message>
        <source>Tolerations for the NFS server pod, split by semicolons.</source>
        <translation>NFS 服务器 Pod 的容忍度，以分号分隔。</translation>
    </message>
    <message>
        <source>Minutes until a failed replica is discarded.</source>
        <translation>故障副本在多少分钟后被丢弃。</translation>
    </message>
    <message>
        <source>Ties the volume to the topology of its first pod&apos;s node.</source>
        <translation>将卷限定在其首个 Pod 所在节点的拓扑内。</translation>
    </message>
    <message>
        <source>Number of queues of the ublk frontend.</source>
        <translation>ublk 前端的队列数。</translation>
    </message>
    <message>
        <source>Depth of each ublk queue.</source>
        <translation>每个 ublk 队列的深度。</translation>
    </message>
    <message>
        <source>Lets a trim remove snapshots; ignored follows the global setting.</source>
        <translation>允许 trim 移除快照；ignored 表示遵循全局设置。</translation>
    </message>
    <message>
        <source>Keeps all the data in one zone or region.</source>
        <translation>将所有数据保留在同一可用区或区域内。</translation>
    </message>
    <message>
        <source>Raises the IOPS of a small volume to the minimum for its type.</source>
        <translation>将小容量卷的 IOPS 提高到其类型的下限。</translation>
    </message>
    <message>
        <source>Allows the higher Block Express IOPS limit for io2.</source>
        <translation>允许 io2 使用更高的 Block Express IOPS 上限。</translation>
    </message>
    <message>
        <source>Block size of the file system in bytes.</source>
        <translation>文件系统的块大小，单位为字节。</translation>
    </message>
    <message>
        <source>Bytes of space for each inode of an ext file system.</source>
        <translation>ext 文件系统中每个 inode 对应的字节数。</translation>
    </message>
    <message>
        <source>Formats ext4 with the bigalloc feature.</source>
        <translation>格式化 ext4 时启用 bigalloc 特性。</translation>
    </message>
    <message>
        <source>Cluster size in bytes when bigalloc is on.</source>
        <translation>启用 bigalloc 时的簇大小，单位为字节。</translation>
    </message>
    <message>
        <source>Formats ext4 with the encrypt feature.</source>
        <translation>格式化 ext4 时启用 encrypt 特性。</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/fstype.</source>
        <translation>csi.storage.k8s.io/fstype 的旧写法。</translation>
    </message>
    <message>
        <source>Inode size of the file system in bytes.</source>
        <translation>文件系统的 inode 大小，单位为字节。</translation>
    </message>
    <message>
        <source>Fixed IOPS for gp3, io1 and io2 volumes.</source>
        <translation>gp3、io1 和 io2 卷的固定 IOPS。</translation>
    </message>
    <message>
        <source>IOPS for each GiB of size, instead of a fixed number.</source>
        <translation>每 GiB 容量的 IOPS，用于代替固定值。</translation>
    </message>
    <message>
        <source>ARN of the KMS key that encrypts the volume.</source>
        <translation>用于加密卷的 KMS 密钥的 ARN。</translation>
    </message>
    <message>
        <source>Number of inodes in an ext file system.</source>
        <translation>ext 文件系统的 inode 数量。</translation>
    </message>
    <message>
        <source>ARN of the Outpost to create the volume on.</source>
        <translation>要在其上创建卷的 Outpost 的 ARN。</translation>
    </message>
    <message>
        <source>Throughput of a gp3 volume in MiB/s.</source>
        <translation>gp3 卷的吞吐量，单位为 MiB/s。</translation>
    </message>
    <message>
        <source>Volume type.</source>
        <translation>卷类型。</translation>
    </message>
    <message>
        <source>Speed in MiB/s at which a volume is filled from its snapshot.</source>
        <translation>从快照填充卷的速度，单位为 MiB/s。</translation>
    </message>
    <message>
        <source>Zone of the mount target to prefer when mounting across accounts.</source>
        <translation>跨账号挂载时优先使用的挂载目标所在的可用区。</translation>
    </message>
    <message>
        <source>Directory that holds the volumes&apos; directories.</source>
        <translation>存放各卷目录的目录。</translation>
    </message>
    <message>
        <source>Octal mode of the volume&apos;s root directory.</source>
        <translation>卷根目录的八进制权限模式。</translation>
    </message>
    <message>
        <source>Tags new access points.</source>
        <translation>为新的接入点添加标记。</translation>
    </message>
    <message>
        <source>Keeps pods in the zone of a One Zone file system.</source>
        <translation>让 Pod 留在 One Zone 文件系统所在的可用区。</translation>
    </message>
    <message>
        <source>Adds a unique suffix to the directory that the template gives.</source>
        <translation>为模板生成的目录添加唯一后缀。</translation>
    </message>
    <message>
        <source>ID of the file system, needed unless a ConfigMap or Secret gives it.</source>
        <translation>文件系统的 ID；除非由 ConfigMap 或 Secret 提供，否则必填。</translation>
    </message>
    <message>
        <source>ConfigMap entry with the file system ID, as namespace/name/key.</source>
        <translation>含文件系统 ID 的 ConfigMap 条目，形式为 namespace/name/key。</translation>
    </message>
    <message>
        <source>Secret entry with the file system ID, as namespace/name/key.</source>
        <translation>含文件系统 ID 的 Secret 条目，形式为 namespace/name/key。</translation>
    </message>
    <message>
        <source>Group ID that all file access runs as.</source>
        <translation>所有文件访问所用的组 ID。</translation>
    </message>
    <message>
        <source>Highest group ID to hand out, set together with gidRangeStart.</source>
        <translation>可分配的最大组 ID，须与 gidRangeStart 一起设置。</translation>
    </message>
    <message>
        <source>Lowest group ID to hand out, set together with gidRangeEnd.</source>
        <translation>可分配的最小组 ID，须与 gidRangeEnd 一起设置。</translation>
    </message>
    <message>
        <source>Makes each volume an access point.</source>
        <translation>将每个卷创建为一个接入点。</translation>
    </message>
    <message>
        <source>Gives claims of the same name the same data, even across namespaces.</source>
        <translation>让同名申领获得相同的数据，即使位于不同命名空间。</translation>
    </message>
    <message>
        <source>Template for a volume&apos;s directory, such as ${.PVC.namespace}/${.PVC.name}.</source>
        <translation>卷目录的模板，如 ${.PVC.namespace}/${.PVC.name}。</translation>
    </message>
    <message>
        <source>User ID that all file access runs as.</source>
        <translation>所有文件访问所用的用户 ID。</translation>
    </message>
    <message>
        <source>Another name for shareAccessTier.</source>
        <translation>shareAccessTier 的别名。</translation>
    </message>
    <message>
        <source>Access tier of the storage account.</source>
        <translation>存储账号的访问层。</translation>
    </message>
    <message>
        <source>GiB that one account may hold before another is used, at least 100.</source>
        <translation>单个账号最多容纳多少 GiB 后改用另一个账号，至少为 100。</translation>
    </message>
    <message>
        <source>Allows anonymous access to the account&apos;s blobs.</source>
        <translation>允许匿名访问账号中的 Blob。</translation>
    </message>
    <message>
        <source>Allows replication to accounts of other tenants.</source>
        <translation>允许复制到其他租户的账号。</translation>
    </message>
    <message>
        <source>Allows access with the account key.</source>
        <translation>允许使用账号密钥访问。</translation>
    </message>
    <message>
        <source>Client ID of the identity that mounts the share.</source>
        <translation>挂载共享所用身份的客户端 ID。</translation>
    </message>
    <message>
        <source>Label that marks nodes with confidential containers.</source>
        <translation>用于标识支持机密容器的节点的标签。</translation>
    </message>
    <message>
        <source>Creates a new account instead of reusing one.</source>
        <translation>创建新账号，而不复用现有账号。</translation>
    </message>
    <message>
        <source>Creates that folder when it is missing.</source>
        <translation>该文件夹不存在时创建它。</translation>
    </message>
    <message>
        <source>Turns off soft deletion of shares.</source>
        <translation>关闭共享的软删除。</translation>
    </message>
    <message>
        <source>File name of a VHD disk kept in the share.</source>
        <translation>共享中 VHD 磁盘的文件名。</translation>
    </message>
    <message>
        <source>Mounts the share inside Kata confidential containers.</source>
        <translation>在 Kata 机密容器内挂载共享。</translation>
    </message>
    <message>
        <source>Allows large shares on the account.</source>
        <translation>允许账号使用大型共享。</translation>
    </message>
    <message>
        <source>Turns on SMB Multichannel for a premium account.</source>
        <translation>为高级账号开启 SMB 多通道。</translation>
    </message>
    <message>
        <source>Encrypts NFS traffic.</source>
        <translation>加密 NFS 流量。</translation>
    </message>
    <message>
        <source>Folder in the share to mount.</source>
        <translation>共享中要挂载的文件夹。</translation>
    </message>
    <message>
        <source>When file ownership is changed to the pod&apos;s fsGroup.</source>
        <translation>何时将文件属组改为 Pod 的 fsGroup。</translation>
    </message>
    <message>
        <source>File system of a VHD disk kept in the share.</source>
        <translation>共享中 VHD 磁盘的文件系统。</translation>
    </message>
    <message>
        <source>Uses the newest account key instead of the first.</source>
        <translation>使用最新的账号密钥，而不是第一个。</translation>
    </message>
    <message>
        <source>Azure region of the storage account.</source>
        <translation>存储账号所在的 Azure 区域。</translation>
    </message>
    <message>
        <source>Reuses only accounts with the same tags.</source>
        <translation>仅复用标记相同的账号。</translation>
    </message>
    <message>
        <source>Octal mode for the mounted NFS folder, or 0 to leave it alone.</source>
        <translation>所挂载 NFS 文件夹的八进制权限模式；0 表示不更改。</translation>
    </message>
    <message>
        <source>Mounts SMB with a managed identity.</source>
        <translation>使用托管标识挂载 SMB。</translation>
    </message>
    <message>
        <source>Mounts SMB with an OAuth token from a Secret.</source>
        <translation>使用 Secret 中的 OAuth 令牌挂载 SMB。</translation>
    </message>
    <message>
        <source>Mounts SMB with a workload identity token.</source>
        <translation>使用工作负载标识令牌挂载 SMB。</translation>
    </message>
    <message>
        <source>Set to privateEndpoint to give the account a private endpoint.</source>
        <translation>设为 privateEndpoint 可为账号创建专用终结点。</translation>
    </message>
    <message>
        <source>Resource group of the private DNS zone.</source>
        <translation>专用 DNS 区域所在的资源组。</translation>
    </message>
    <message>
        <source>Protocol of the share; NFS needs a premium account.</source>
        <translation>共享的协议；NFS 需要高级账号。</translation>
    </message>
    <message>
        <source>Throughput of a provisioned v2 share in MiB/s.</source>
        <translation>预配 v2 共享的吞吐量，单位为 MiB/s。</translation>
    </message>
    <message>
        <source>IOPS of a provisioned v2 share.</source>
        <translation>预配 v2 共享的 IOPS。</translation>
    </message>
    <message>
        <source>Whether the account is reachable from the internet.</source>
        <translation>是否可从互联网访问该账号。</translation>
    </message>
    <message>
        <source>Encrypts stored data a second time.</source>
        <translation>对存储的数据再加密一次。</translation>
    </message>
    <message>
        <source>Resource group that holds the storage account.</source>
        <translation>存储账号所在的资源组。</translation>
    </message>
    <message>
        <source>Which NFS users are mapped to the anonymous user.</source>
        <translation>哪些 NFS 用户会被映射为匿名用户。</translation>
    </message>
    <message>
        <source>Runtime handler of confidential containers.</source>
        <translation>机密容器的运行时处理程序。</translation>
    </message>
    <message>
        <source>Secret that holds the account key.</source>
        <translation>存放账号密钥的 Secret。</translation>
    </message>
    <message>
        <source>Namespace of that Secret, by default the claim&apos;s.</source>
        <translation>该 Secret 所在的命名空间，默认与申领相同。</translation>
    </message>
    <message>
        <source>Picks among suitable accounts at random.</source>
        <translation>从合适的账号中随机选择。</translation>
    </message>
    <message>
        <source>Address to mount instead of the account&apos;s usual one.</source>
        <translation>要挂载的地址，用于代替账号的常规地址。</translation>
    </message>
    <message>
        <source>Access tier of the share.</source>
        <translation>共享的访问层。</translation>
    </message>
    <message>
        <source>Share name, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>共享名称，可使用 ${pvc.metadata.name} 等变量。</translation>
    </message>
    <message>
        <source>Prefix of up to 20 characters for generated share names.</source>
        <translation>所生成共享名称的前缀，最多 20 个字符。</translation>
    </message>
    <message>
        <source>Storage account type and redundancy.</source>
        <translation>存储账号类型和冗余方式。</translation>
    </message>
    <message>
        <source>Storage account to use instead of finding or creating one.</source>
        <translation>要使用的存储账号，指定后不再查找或创建。</translation>
    </message>
    <message>
        <source>DNS suffix of the storage service.</source>
        <translation>存储服务的 DNS 后缀。</translation>
    </message>
    <message>
        <source>Saves the account key in a Secret.</source>
        <translation>将账号密钥保存到 Secret 中。</translation>
    </message>
    <message>
        <source>Comma-separated subnets that may reach the account.</source>
        <translation>可访问该账号的子网，以逗号分隔。</translation>
    </message>
    <message>
        <source>Subscription that holds the storage account.</source>
        <translation>存储账号所在的订阅。</translation>
    </message>
    <message>
        <source>Account tags as key=value pairs.</source>
        <translation>账号标记，形式为 key=value。</translation>
    </message>
    <message>
        <source>Tenant of the identity that mounts the share.</source>
        <translation>挂载共享所用身份的租户。</translation>
    </message>
    <message>
        <source>Manages shares through the data plane API.</source>
        <translation>通过数据平面 API 管理共享。</translation>
    </message>
    <message>
        <source>Skips writing a Secret that was written recently.</source>
        <translation>不再写入最近已写入过的 Secret。</translation>
    </message>
    <message>
        <source>Name of the link between the network and the private DNS zone.</source>
        <translation>网络与专用 DNS 区域之间链接的名称。</translation>
    </message>
    <message>
        <source>Virtual network that may reach the account.</source>
        <translation>可访问该账号的虚拟网络。</translation>
    </message>
    <message>
        <source>Resource group of the virtual network.</source>
        <translation>虚拟网络所在的资源组。</translation>
    </message>
    <message>
        <source>How the instance connects to the network.</source>
        <translation>实例连接网络的方式。</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/provisioner-secret-name.</source>
        <translation>csi.storage.k8s.io/provisioner-secret-name 的旧写法。</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/provisioner-secret-namespace.</source>
        <translation>csi.storage.k8s.io/provisioner-secret-namespace 的旧写法。</translation>
    </message>
    <message>
        <source>Full name of the Cloud KMS key that encrypts the instance.</source>
        <translation>用于加密实例的 Cloud KMS 密钥的全名。</translation>
    </message>
    <message>
        <source>Label that marks the multishare instances of this class.</source>
        <translation>用于标识此存储类的多共享实例的标签。</translation>
    </message>
    <message>
        <source>Instance labels as comma-separated key=value pairs.</source>
        <translation>实例标签，形式为 key=value，以逗号分隔。</translation>
    </message>
    <message>
        <source>Largest size of one multishare volume.</source>
        <translation>单个多共享卷的最大容量。</translation>
    </message>
    <message>
        <source>Comma-separated NFS mount options.</source>
        <translation>NFS 挂载选项，以逗号分隔。</translation>
    </message>
    <message>
        <source>Packs several volumes into one instance.</source>
        <translation>将多个卷放入同一个实例。</translation>
    </message>
    <message>
        <source>VPC network that the instance joins.</source>
        <translation>实例加入的 VPC 网络。</translation>
    </message>
    <message>
        <source>Client access rules as a JSON list.</source>
        <translation>客户端访问规则，形式为 JSON 列表。</translation>
    </message>
    <message>
        <source>NFS version of the share.</source>
        <translation>共享的 NFS 版本。</translation>
    </message>
    <message>
        <source>Named range to take addresses from with private service access.</source>
        <translation>使用专用服务访问时，从中分配地址的命名范围。</translation>
    </message>
    <message>
        <source>CIDR block to take addresses from with direct peering.</source>
        <translation>使用直接对等互连时，从中分配地址的 CIDR 地址块。</translation>
    </message>
    <message>
        <source>Resource Manager tags as comma-separated parent/key/value entries.</source>
        <translation>Resource Manager 标记，形式为 parent/key/value，以逗号分隔。</translation>
    </message>
    <message>
        <source>Full name of the share pool to take shares from.</source>
        <translation>从中获取共享的共享池的全名。</translation>
    </message>
    <message>
        <source>Service tier of the instance.</source>
        <translation>实例的服务层级。</translation>
    </message>
    <message>
        <source>Full name of the volume pool to create volumes in.</source>
        <translation>在其中创建卷的卷池的全名。</translation>
    </message>
    <message>
        <source>Octal mode for the directory, or 0 to leave it alone.</source>
        <translation>目录的八进制权限模式；0 表示不更改。</translation>
    </message>
    <message>
        <source>What happens to the directory when its volume is deleted.</source>
        <translation>删除卷时如何处理其目录。</translation>
    </message>
    <message>
        <source>Host name or address of the NFS server.</source>
        <translation>NFS 服务器的主机名或地址。</translation>
    </message>
    <message>
        <source>Exported path that holds the volumes&apos; directories.</source>
        <translation>存放各卷目录的导出路径。</translation>
    </message>
    <message>
        <source>Directory of a volume, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>卷的目录，可使用 ${pvc.metadata.name} 等变量。</translation>
    </message>
    <message>
        <source>How machines may share a Hyperdisk.</source>
        <translation>多台机器共享 Hyperdisk 的方式。</translation>
    </message>
    <message>
        <source>Whether a regional disk is attached by force on failover.</source>
        <translation>故障切换时是否强制挂接区域级磁盘。</translation>
    </message>
    <message>
        <source>Whether writes reach the disk at once or later from the cache.</source>
        <translation>写入是立即落盘，还是稍后从缓存写入。</translation>
    </message>
    <message>
        <source>Size of the local SSD cache, such as 100Gi.</source>
        <translation>本地 SSD 缓存的大小，如 100Gi。</translation>
    </message>
    <message>
        <source>Full name of the Cloud KMS key that encrypts the disk.</source>
        <translation>用于加密磁盘的 Cloud KMS 密钥的全名。</translation>
    </message>
    <message>
        <source>Which dynamic type wins on a node that takes both.</source>
        <translation>节点同时支持两种动态类型时优先用哪一种。</translation>
    </message>
    <message>
        <source>Creates a confidential disk, which needs a KMS key.</source>
        <translation>创建机密磁盘，需要 KMS 密钥。</translation>
    </message>
    <message>
        <source>Backs the volume with one disk in each zone.</source>
        <translation>在每个可用区各用一块磁盘来支撑该卷。</translation>
    </message>
    <message>
        <source>Hyperdisk type to use when type is dynamic.</source>
        <translation>type 为 dynamic 时使用的 Hyperdisk 类型。</translation>
    </message>
    <message>
        <source>Disk labels as comma-separated key=value pairs.</source>
        <translation>磁盘标签，形式为 key=value，以逗号分隔。</translation>
    </message>
    <message>
        <source>Persistent Disk type to use when type is dynamic.</source>
        <translation>type 为 dynamic 时使用的 Persistent Disk 类型。</translation>
    </message>
    <message>
        <source>IOPS of a new disk, for types that let you set them.</source>
        <translation>新磁盘的 IOPS，适用于允许设置此值的类型。</translation>
    </message>
    <message>
        <source>Throughput of a new Hyperdisk per second, such as 250Mi.</source>
        <translation>新 Hyperdisk 每秒的吞吐量，如 250Mi。</translation>
    </message>
    <message>
        <source>Whether the disk lives in one zone or is mirrored across two.</source>
        <translation>磁盘位于单个可用区，还是在两个可用区之间镜像。</translation>
    </message>
    <message>
        <source>Comma-separated full names of the storage pools to use.</source>
        <translation>要使用的存储池的全名，以逗号分隔。</translation>
    </message>
    <message>
        <source>Disk type, or dynamic to choose one that suits the node.</source>
        <translation>磁盘类型；设为 dynamic 则选择适合节点的类型。</translation>
    </message>
    <message>
        <source>Keeps pods on nodes that can attach this disk type.</source>
        <translation>让 Pod 只运行在能挂接此类磁盘的节点上。</translation>
    </message>
    <message>
        <source>Name of baseBps in older drivers.</source>
        <translation>baseBps 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseIops in older drivers.</source>
        <translation>baseIops 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseReadBps in older drivers.</source>
        <translation>baseReadBps 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseReadIops in older drivers.</source>
        <translation>baseReadIops 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseVolSizeBytes in older drivers.</source>
        <translation>baseVolSizeBytes 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseWriteBps in older drivers.</source>
        <translation>baseWriteBps 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of baseWriteIops in older drivers.</source>
        <translation>baseWriteIops 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of bpsPerGiB in older drivers.</source>
        <translation>bpsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of iopsPerGiB in older drivers.</source>
        <translation>iopsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of readBpsPerGiB in older drivers.</source>
        <translation>readBpsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of readIopsPerGiB in older drivers.</source>
        <translation>readIopsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of writeBpsPerGiB in older drivers.</source>
        <translation>writeBpsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Name of writeIopsPerGiB in older drivers.</source>
        <translation>writeIopsPerGiB 在旧版驱动中的名称。</translation>
    </message>
    <message>
        <source>Starting limit on bytes per second.</source>
        <translation>每秒字节数的基础限额。</translation>
    </message>
    <message>
        <source>Starting limit on IOPS.</source>
        <translation>IOPS 的基础限额。</translation>
    </message>
    <message>
        <source>Starting limit on bytes read per second.</source>
        <translation>每秒读取字节数的基础限额。</translation>
    </message>
    <message>
        <source>Starting limit on read IOPS.</source>
        <translation>读 IOPS 的基础限额。</translation>
    </message>
    <message>
        <source>Size in bytes above which the per-GiB limits are added.</source>
        <translation>基础大小（字节），超出部分按每 GiB 增加限额。</translation>
    </message>
    <message>
        <source>Starting limit on bytes written per second.</source>
        <translation>每秒写入字节数的基础限额。</translation>
    </message>
    <message>
        <source>Starting limit on write IOPS.</source>
        <translation>写 IOPS 的基础限额。</translation>
    </message>
    <message>
        <source>Extra bytes per second for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的每秒字节数。</translation>
    </message>
    <message>
        <source>Directory for rbd-nbd logs.</source>
        <translation>rbd-nbd 日志的目录。</translation>
    </message>
    <message>
        <source>What happens to a volume&apos;s log when it is unmapped.</source>
        <translation>取消映射卷时如何处理其日志。</translation>
    </message>
    <message>
        <source>Separate pool for image data, usually erasure-coded.</source>
        <translation>单独存放镜像数据的存储池，通常使用纠删码。</translation>
    </message>
    <message>
        <source>Cipher for block encryption.</source>
        <translation>块加密所用的算法。</translation>
    </message>
    <message>
        <source>Key size in bits for block encryption.</source>
        <translation>块加密的密钥长度，单位为位。</translation>
    </message>
    <message>
        <source>Sector size in bytes for block encryption.</source>
        <translation>块加密的扇区大小，单位为字节。</translation>
    </message>
    <message>
        <source>Whether the device or its files are encrypted.</source>
        <translation>加密设备还是其中的文件。</translation>
    </message>
    <message>
        <source>Comma-separated image features.</source>
        <translation>镜像特性，以逗号分隔。</translation>
    </message>
    <message>
        <source>Found in Rook classes; images always have format 2.</source>
        <translation>见于 Rook 的存储类；镜像始终使用格式 2。</translation>
    </message>
    <message>
        <source>Integrity check for block encryption, which rules out resizing.</source>
        <translation>块加密的完整性校验，启用后无法调整大小。</translation>
    </message>
    <message>
        <source>Extra IOPS for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的 IOPS。</translation>
    </message>
    <message>
        <source>Options for mapping the image, such as krbd:queue_depth=1024.</source>
        <translation>映射镜像的选项，如 krbd:queue_depth=1024。</translation>
    </message>
    <message>
        <source>Highest limit on bytes per second.</source>
        <translation>每秒字节数的最高限额。</translation>
    </message>
    <message>
        <source>Highest limit on IOPS.</source>
        <translation>IOPS 的最高限额。</translation>
    </message>
    <message>
        <source>Highest limit on bytes read per second.</source>
        <translation>每秒读取字节数的最高限额。</translation>
    </message>
    <message>
        <source>Highest limit on read IOPS.</source>
        <translation>读 IOPS 的最高限额。</translation>
    </message>
    <message>
        <source>Highest limit on bytes written per second.</source>
        <translation>每秒写入字节数的最高限额。</translation>
    </message>
    <message>
        <source>Highest limit on write IOPS.</source>
        <translation>写 IOPS 的最高限额。</translation>
    </message>
    <message>
        <source>Options for mkfs that replace the driver&apos;s own.</source>
        <translation>mkfs 的选项，会取代驱动自带的选项。</translation>
    </message>
    <message>
        <source>Whether the kernel or rbd-nbd maps the image.</source>
        <translation>由内核还是 rbd-nbd 映射镜像。</translation>
    </message>
    <message>
        <source>Object size in bytes.</source>
        <translation>对象大小，单位为字节。</translation>
    </message>
    <message>
        <source>Pool for the images, needed unless topologyConstrainedPools is set.</source>
        <translation>存放镜像的存储池；除非设置了 topologyConstrainedPools，否则必填。</translation>
    </message>
    <message>
        <source>RADOS namespace, normally set in the driver&apos;s configuration instead.</source>
        <translation>RADOS 命名空间，通常改在驱动的配置中设置。</translation>
    </message>
    <message>
        <source>Extra bytes read per second for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的每秒读取字节数。</translation>
    </message>
    <message>
        <source>Extra read IOPS for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的读 IOPS。</translation>
    </message>
    <message>
        <source>Number of objects that stripes are spread over.</source>
        <translation>条带分布到的对象数。</translation>
    </message>
    <message>
        <source>Stripe size in bytes.</source>
        <translation>条带大小，单位为字节。</translation>
    </message>
    <message>
        <source>Pools and the topology that each serves, as a JSON list.</source>
        <translation>各存储池及其服务的拓扑，形式为 JSON 列表。</translation>
    </message>
    <message>
        <source>Falls back to rbd-nbd when the kernel lacks an image feature.</source>
        <translation>内核缺少某项镜像特性时改用 rbd-nbd。</translation>
    </message>
    <message>
        <source>Options for unmapping the image, such as krbd:force.</source>
        <translation>取消映射镜像的选项，如 krbd:force。</translation>
    </message>
    <message>
        <source>Prefix of image names.</source>
        <translation>镜像名称的前缀。</translation>
    </message>
    <message>
        <source>Extra bytes written per second for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的每秒写入字节数。</translation>
    </message>
    <message>
        <source>Extra write IOPS for each GiB above the base size.</source>
        <translation>超出基础大小后，每 GiB 增加的写 IOPS。</translation>
    </message>
    <message>
        <source>Storage from a claim in the pod&apos;s namespace.</source>
        <translation>来自 Pod 所在命名空间中某个申领的存储。</translation>
    </message>
    <message>
        <source>A ConfigMap&apos;s keys as files.</source>
        <translation>以文件形式提供 ConfigMap 的键。</translation>
    </message>
    <message>
        <source>A Secret&apos;s keys as files.</source>
        <translation>以文件形式提供 Secret 的键。</translation>
    </message>
    <message>
        <source>Scratch space that ends with the pod.</source>
        <translation>随 Pod 结束而消失的临时空间。</translation>
    </message>
    <message>
        <source>A volume served by a CSI driver.</source>
        <translation>由 CSI 驱动提供的卷。</translation>
    </message>
    <message>
        <source>An export of an NFS server.</source>
        <translation>NFS 服务器导出的目录。</translation>
    </message>
    <message>
        <source>A path on whichever node runs the pod.</source>
        <translation>Pod 所在节点上的路径。</translation>
    </message>
    <message>
        <source>A disk or directory on one node.</source>
        <translation>某个节点上的磁盘或目录。</translation>
    </message>
    <message>
        <source>Secrets, ConfigMaps and tokens in one directory.</source>
        <translation>将 Secret、ConfigMap 和令牌放在同一目录中。</translation>
    </message>
    <message>
        <source>The pod&apos;s own fields as files.</source>
        <translation>以文件形式提供 Pod 自身的字段。</translation>
    </message>
    <message>
        <source>A claim that comes and goes with the pod.</source>
        <translation>随 Pod 创建和删除的申领。</translation>
    </message>
    <message>
        <source>A container image&apos;s files, read-only.</source>
        <translation>容器镜像中的文件，只读。</translation>
    </message>
    <message>
        <source>A LUN on an iSCSI target.</source>
        <translation>iSCSI 目标上的 LUN。</translation>
    </message>
    <message>
        <source>A LUN on a Fibre Channel network.</source>
        <translation>光纤通道网络上的 LUN。</translation>
    </message>
    <message>
        <source>An Elastic Block Store volume.</source>
        <translation>Elastic Block Store 卷。</translation>
    </message>
    <message>
        <source>A Compute Engine disk.</source>
        <translation>Compute Engine 磁盘。</translation>
    </message>
    <message>
        <source>An Azure data disk.</source>
        <translation>Azure 数据磁盘。</translation>
    </message>
    <message>
        <source>An Azure Files share.</source>
        <translation>Azure Files 共享。</translation>
    </message>
    <message>
        <source>A VMDK on a vSphere datastore.</source>
        <translation>vSphere 数据存储上的 VMDK。</translation>
    </message>
    <message>
        <source>An OpenStack block volume.</source>
        <translation>OpenStack 块存储卷。</translation>
    </message>
    <message>
        <source>A volume in a Portworx cluster.</source>
        <translation>Portworx 集群中的卷。</translation>
    </message>
    <message>
        <source>A Ceph block image.</source>
        <translation>Ceph 块镜像。</translation>
    </message>
    <message>
        <source>A path in a Ceph file system.</source>
        <translation>Ceph 文件系统中的路径。</translation>
    </message>
    <message>
        <source>A volume mounted by a program on the node.</source>
        <translation>由节点上的程序挂载的卷。</translation>
    </message>
    <message>
        <source>A volume in a Gluster cluster.</source>
        <translation>Gluster 集群中的卷。</translation>
    </message>
    <message>
        <source>A fresh clone of a repository.</source>
        <translation>新克隆的代码仓库。</translation>
    </message>
    <message>
        <source>A volume in a Quobyte cluster.</source>
        <translation>Quobyte 集群中的卷。</translation>
    </message>
    <message>
        <source>A volume in a StorageOS cluster.</source>
        <translation>StorageOS 集群中的卷。</translation>
    </message>
    <message>
        <source>A Dell ScaleIO block volume.</source>
        <translation>Dell ScaleIO 块存储卷。</translation>
    </message>
    <message>
        <source>A Flocker dataset.</source>
        <translation>Flocker 数据集。</translation>
    </message>
    <message>
        <source>A Photon Controller disk.</source>
        <translation>Photon Controller 磁盘。</translation>
    </message>
    <message>
        <source>CSI drivers</source>
        <translation>CSI 驱动</translation>
    </message>
    <message>
        <source>CSI nodes</source>
        <translation>CSI 节点</translation>
    </message>
    <message>
        <source>CSI capacities</source>
        <translation>CSI 容量</translation>
    </message>
</context>
<context>
    <name>stowage::Account</name>
    <message>
        <source>Memory, until you quit</source>
        <translation>内存，退出前有效</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>钥匙串</translation>
    </message>
    <message>
        <source>Named by an environment variable</source>
        <translation>由环境变量指定</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Type the project&apos;s ID, such as acme-shop, and not its name.</source>
        <translation>请输入项目的 ID（如 acme-shop），而不是名称。</translation>
    </message>
    <message>
        <source>GKE cannot reach %1, so this list may be incomplete or out of date.</source>
        <translation>GKE 无法访问 %1，因此此列表可能不完整或已过时。</translation>
    </message>
    <message>
        <source>Google&apos;s discovery document does not describe a cluster.</source>
        <translation>Google 的发现文档中没有集群的描述。</translation>
    </message>
</context>
<context>
    <name>stowage::Accounts</name>
    <message>
        <source>it must name the key file of a stand-in on this computer</source>
        <translation>它必须指定本机上某个模拟服务的密钥文件</translation>
    </message>
    <message>
        <source>There is no Google account “%1”.</source>
        <translation>没有 Google 账号“%1”。</translation>
    </message>
    <message>
        <source>There are several Google accounts. Open one in the window, or name one with --account.</source>
        <translation>有多个 Google 账号。请在窗口中打开一个，或用 --account 指定。</translation>
    </message>
    <message>
        <source>There is no Google account. Add one in the window or with “stowage-cli credentials import KEY_FILE”, or set GOOGLE_APPLICATION_CREDENTIALS.</source>
        <translation>没有 Google 账号。请在窗口中或用“stowage-cli credentials import KEY_FILE”添加，或设置 GOOGLE_APPLICATION_CREDENTIALS。</translation>
    </message>
    <message>
        <source>GKE clusters and Kubernetes objects go to different servers. Apply them separately.</source>
        <translation>GKE 集群和 Kubernetes 对象要发往不同的服务器。请分别应用。</translation>
    </message>
    <message>
        <source>The tasks sign in differently. Apply them separately, or name one account with --account.</source>
        <translation>这些任务的登录方式不同。请分别应用，或用 --account 指定一个账号。</translation>
    </message>
    <message>
        <source>That plan ran on %1, and no account for it is available.</source>
        <translation>该计划是在 %1 上运行的，但没有对应的可用账号。</translation>
    </message>
</context>
<context>
    <name>stowage::ActionDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep in memory until I &amp;quit</source>
        <translation>保存在内存中，直到退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Working. The keychain may ask to be unlocked.</source>
        <translation>正在处理。钥匙串可能会要求解锁。</translation>
    </message>
</context>
<context>
    <name>stowage::CheckDialog</name>
    <message>
        <source>Check of %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>连接正常</translation>
    </message>
    <message>
        <source>The connection does not work</source>
        <translation>连接不可用</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未执行到</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>stowage::ChoiceList</name>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>stowage::ClaimNote</name>
    <message>
        <source>Give a size and an access mode to see which volume this claim would get.</source>
        <translation>填写大小和访问模式，即可查看此申领会得到哪个卷。</translation>
    </message>
    <message>
        <source>Looking at the volumes and classes…</source>
        <translation>正在查看卷和存储类…</translation>
    </message>
    <message>
        <source>Cannot tell which volume this claim would get: %1</source>
        <translation>无法判断此申领会得到哪个卷：%1</translation>
    </message>
</context>
<context>
    <name>stowage::CloudPage</name>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>&amp;Add an account…</source>
        <translation>添加账号(&amp;A)…</translation>
    </message>
    <message>
        <source>Open a &amp;project…</source>
        <translation>打开项目(&amp;P)…</translation>
    </message>
    <message>
        <source>Apply a definition…</source>
        <translation>应用定义…</translation>
    </message>
    <message>
        <source>&amp;New cluster…</source>
        <translation>新建集群(&amp;N)…</translation>
    </message>
    <message>
        <source>Add to &amp;kubeconfig…</source>
        <translation>添加到 kubeconfig(&amp;K)…</translation>
    </message>
    <message>
        <source>Co&amp;nnect</source>
        <translation>连接(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;size pool…</source>
        <translation>调整节点池大小(&amp;S)…</translation>
    </message>
    <message>
        <source>Change &amp;pool…</source>
        <translation>更改节点池(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Add pool…</source>
        <translation>添加节点池(&amp;A)…</translation>
    </message>
    <message>
        <source>Delete pool…</source>
        <translation>删除节点池…</translation>
    </message>
    <message>
        <source>&amp;Upgrade…</source>
        <translation>升级(&amp;U)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Delete cluster…</source>
        <translation>删除集群…</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The projects cannot be listed.</source>
        <translation>无法列出项目。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Asking Google…</source>
        <translation>正在向 Google 查询…</translation>
    </message>
    <message>
        <source>No Google account yet</source>
        <translation>还没有 Google 账号</translation>
    </message>
    <message>
        <source>Add one to create and manage GKE clusters.</source>
        <translation>添加账号后即可创建和管理 GKE 集群。</translation>
    </message>
    <message>
        <source>No projects listed</source>
        <translation>未列出任何项目</translation>
    </message>
    <message>
        <source>You can open one by its ID.</source>
        <translation>你可以通过 ID 打开项目。</translation>
    </message>
    <message>
        <source>The clusters are not all known</source>
        <translation>未能获知全部集群</translation>
    </message>
    <message>
        <source>No clusters in this project</source>
        <translation>此项目中没有集群</translation>
    </message>
    <message>
        <source>This cluster no longer exists</source>
        <translation>此集群已不存在</translation>
    </message>
    <message>
        <source>Autopilot manages the nodes</source>
        <translation>节点由 Autopilot 管理</translation>
    </message>
    <message>
        <source>No node pools</source>
        <translation>没有节点池</translation>
    </message>
    <message>
        <source>Cannot connect.</source>
        <translation>无法连接。</translation>
    </message>
    <message>
        <source>Unattached &amp;disks…</source>
        <translation>未挂接的磁盘(&amp;D)…</translation>
    </message>
    <message>
        <source>Disks of its volumes may have stayed, and are then still billed.</source>
        <translation>其卷的磁盘可能仍然保留，并继续计费。</translation>
    </message>
</context>
<context>
    <name>stowage::ClusterPicture</name>
    <message>
        <source>Picture of the cluster</source>
        <translation>集群示意图</translation>
    </message>
    <message>
        <source>One control plane in %1</source>
        <translation>位于 %1 的单个控制平面</translation>
    </message>
    <message>
        <source>Replicated control plane in %1</source>
        <translation>位于 %1 的多副本控制平面</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>可用区 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GB of disk, %2 GB of it local SSD</source>
        <translation>%1 GB 磁盘，其中 %2 GB 为本地 SSD</translation>
    </message>
    <message>
        <source>%1 GB of disk</source>
        <translation>%1 GB 磁盘</translation>
    </message>
    <message>
        <source>%1 vCPUs, %2 GB of memory</source>
        <translation>%1 个 vCPU，%2 GB 内存</translation>
    </message>
    <message>
        <source>Autopilot adds nodes as pods need them.</source>
        <translation>Autopilot 会按 Pod 的需要添加节点。</translation>
    </message>
</context>
<context>
    <name>stowage::ClusterWizard</name>
    <message>
        <source>Change cluster %1</source>
        <translation>更改集群 %1</translation>
    </message>
    <message>
        <source>New cluster in %1</source>
        <translation>在 %1 中新建集群</translation>
    </message>
    <message>
        <source>Parts of the cluster</source>
        <translation>集群的组成部分</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>节点池</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>所有设置</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>身份：%1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>审阅(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Add a pool</source>
        <translation>添加节点池(&amp;A)</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>节点池</translation>
    </message>
    <message>
        <source>Re&amp;move this pool</source>
        <translation>移除此节点池(&amp;M)</translation>
    </message>
    <message>
        <source>Two pools have the same name.</source>
        <translation>有两个节点池同名。</translation>
    </message>
    <message>
        <source>Some choices cannot be listed, but you can type them.</source>
        <translation>部分选项无法列出，但你可以直接输入。</translation>
    </message>
    <message>
        <source>Fetching Google&apos;s description of the API…</source>
        <translation>正在获取 Google 的 API 描述…</translation>
    </message>
    <message>
        <source>All settings needs a real Google account</source>
        <translation>“所有设置”需要真实的 Google 账号</translation>
    </message>
    <message>
        <source>This page is built from Google&apos;s description of its API, which only Google serves. The simulated project has no copy of it. The other pages work without it.</source>
        <translation>此页面根据 Google 的 API 描述生成，而该描述只有 Google 提供，模拟项目中没有副本。其他页面不需要它也能使用。</translation>
    </message>
    <message>
        <source>Google&apos;s description of the API is not available</source>
        <translation>Google 的 API 描述不可用</translation>
    </message>
    <message>
        <source>The other pages work without it.</source>
        <translation>其他页面不需要它也能使用。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>stowage::Commands</name>
    <message>
        <source>%1 (not permitted)</source>
        <translation>%1（无权限）</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Apply files…</source>
        <translation>应用文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Apply a f&amp;older…</source>
        <translation>应用文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Apply the &amp;clipboard…</source>
        <translation>应用剪贴板内容(&amp;C)…</translation>
    </message>
    <message>
        <source>Add a co&amp;nnection…</source>
        <translation>添加连接(&amp;N)…</translation>
    </message>
    <message>
        <source>Add a &amp;Google account…</source>
        <translation>添加 Google 账号(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig files…</source>
        <translation>Kubeconfig 文件(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>操作(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;lone</source>
        <translation>克隆(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Review changes…</source>
        <translation>审阅更改(&amp;R)…</translation>
    </message>
    <message>
        <source>Close the &amp;inspector</source>
        <translation>关闭检查器(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Copy names</source>
        <translation>复制名称(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete from the cluster…</source>
        <translation>从集群中删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>筛选(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>命名空间(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Credentials</source>
        <translation>凭据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go to anything…</source>
        <translation>快速跳转(&amp;G)…</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <translation>收藏(&amp;V)</translation>
    </message>
    <message>
        <source>Not remembered.</source>
        <translation>未能保存。</translation>
    </message>
    <message>
        <source>Into or out of the &amp;lower panel</source>
        <translation>进入或离开下方面板(&amp;L)</translation>
    </message>
    <message>
        <source>Close its &amp;tab</source>
        <translation>关闭其标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Go to %1: %2</source>
        <translation>转到 %1：%2</translation>
    </message>
</context>
<context>
    <name>stowage::Connection</name>
    <message>
        <source>Context %1</source>
        <translation>上下文 %1</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionCheck</name>
    <message>
        <source>The proxy refuses us. Check the user name and password in its address.</source>
        <translation>代理拒绝了请求。请检查代理地址中的用户名和密码。</translation>
    </message>
    <message>
        <source>There is no answer. A firewall may be in the way, or the cluster may need a VPN.</source>
        <translation>没有响应。可能被防火墙拦截，或该集群需要 VPN。</translation>
    </message>
    <message>
        <source>%1. Check that the proxy runs and may reach the server.</source>
        <translation>%1。请检查代理是否在运行，以及能否访问服务器。</translation>
    </message>
    <message>
        <source>%1. Check the port, that the cluster runs, and any VPN or tunnel.</source>
        <translation>%1。请检查端口、集群是否在运行，以及所用的 VPN 或隧道。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>身份认证</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>%1, through the proxy %2:%3</source>
        <translation>%1，经由代理 %2:%3</translation>
    </message>
    <message>
        <source>The proxy looks up the server&apos;s name.</source>
        <translation>服务器的名称由代理解析。</translation>
    </message>
    <message>
        <source>%1 needs no look-up.</source>
        <translation>%1 无需解析。</translation>
    </message>
    <message>
        <source>The name %1 is not known here. Check its spelling, your network and any VPN.</source>
        <translation>本机无法解析名称 %1。请检查拼写、网络以及所用的 VPN。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 解析为 %2。</translation>
    </message>
    <message>
        <source>Port %1 answers.</source>
        <translation>端口 %1 有响应。</translation>
    </message>
    <message>
        <source>The address does not start with https://. Nothing is encrypted, and no credential is sent.</source>
        <translation>地址不以 https:// 开头。所有内容都不加密，也不会发送凭据。</translation>
    </message>
    <message>
        <source>Verification is off. Anyone on the way can pose as this server.</source>
        <translation>验证已关闭。链路上的任何人都可以冒充此服务器。</translation>
    </message>
    <message>
        <source>The handshake did not finish. Does this port speak TLS? %1</source>
        <translation>握手未完成。此端口是否支持 TLS？%1</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is trusted, and valid until %1.</source>
        <translation>服务器证书受信任，有效期至 %1。</translation>
    </message>
    <message>
        <source>The server knows you as %1.</source>
        <translation>服务器将你识别为 %1。</translation>
    </message>
    <message>
        <source>The server seems to expect TLS. Start its address with https://.</source>
        <translation>服务器似乎要求 TLS。请让地址以 https:// 开头。</translation>
    </message>
    <message>
        <source>There is no Kubernetes API here. Check the path in the server&apos;s address.</source>
        <translation>此处没有 Kubernetes API。请检查服务器地址中的路径。</translation>
    </message>
    <message>
        <source>The server got no credential, and takes you for anonymous. Give this context&apos;s user one.</source>
        <translation>服务器未收到凭据，将你视为匿名用户。请为此上下文的用户提供凭据。</translation>
    </message>
    <message>
        <source>Your client certificate expired on %1. Get a new one.</source>
        <translation>你的客户端证书已于 %1 过期。请获取新证书。</translation>
    </message>
    <message>
        <source>Your token expired on %1. Get a new one.</source>
        <translation>你的令牌已于 %1 过期。请获取新令牌。</translation>
    </message>
    <message>
        <source>The server does not accept this password. Kubernetes itself has taken none since 1.19.</source>
        <translation>服务器不接受此密码。Kubernetes 本身自 1.19 起不再接受密码。</translation>
    </message>
    <message>
        <source>The server does not accept this credential. It may be revoked, or meant for another cluster.</source>
        <translation>服务器不接受此凭据。它可能已被吊销，或属于另一个集群。</translation>
    </message>
    <message>
        <source>You may not list pods in namespace %1. Choose another namespace, or ask for a role.</source>
        <translation>你无权列出命名空间 %1 中的 Pod。请选择其他命名空间，或申请相应角色。</translation>
    </message>
    <message>
        <source>You may list pods in namespace %1. You may not list namespaces, so type the names of others.</source>
        <translation>你可以列出命名空间 %1 中的 Pod。你无权列出命名空间，因此其他命名空间需要手动输入名称。</translation>
    </message>
    <message>
        <source>You may list namespaces, and pods in namespace %1.</source>
        <translation>你可以列出命名空间，以及命名空间 %1 中的 Pod。</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionForm</name>
    <message>
        <source>How to describe the connection</source>
        <translation>描述连接的方式</translation>
    </message>
    <message>
        <source>Paste a kubeconfig, and tick at least one of its contexts.</source>
        <translation>请粘贴 kubeconfig，并至少勾选其中一个上下文。</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address.</source>
        <translation>请输入服务器地址。</translation>
    </message>
    <message>
        <source>The address must start with https://. Credentials are never sent unencrypted.</source>
        <translation>地址必须以 https:// 开头。凭据绝不会以未加密方式发送。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>This defines no context.</source>
        <translation>其中没有定义上下文。</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionMenu</name>
    <message>
        <source>&amp;Connection</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>No connection is open</source>
        <translation>没有打开的连接</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>连接(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;connect</source>
        <translation>重新连接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;heck…</source>
        <translation>检查(&amp;H)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve from Stowage…</source>
        <translation>从 Stowage 中移除(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>只读(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mark with a colour</source>
        <translation>用颜色标记(&amp;M)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Red, for production</source>
        <translation>红色，用于生产环境</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Only until you quit.</source>
        <translation>仅在退出前有效。</translation>
    </message>
</context>
<context>
    <name>stowage::CredentialForm</name>
    <message>
        <source>Enter the credential to sign in with.</source>
        <translation>请输入用于登录的凭据。</translation>
    </message>
</context>
<context>
    <name>stowage::CredentialsPage</name>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>&amp;Add a connection…</source>
        <translation>添加连接(&amp;A)…</translation>
    </message>
    <message>
        <source>No credentials yet</source>
        <translation>还没有凭据</translation>
    </message>
    <message>
        <source>Add a connection, and its credential goes to your system&apos;s keychain.</source>
        <translation>添加连接后，其凭据会存入系统的钥匙串。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期时间</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Google accounts</source>
        <translation>Google 账号(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>测试(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Move to keychain…</source>
        <translation>移入钥匙串(&amp;M)…</translation>
    </message>
    <message>
        <source>Move &amp;back…</source>
        <translation>移回(&amp;B)…</translation>
    </message>
    <message>
        <source>Cop&amp;y token</source>
        <translation>复制令牌(&amp;Y)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>替换(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message numerus="yes">
        <source>Plain text on this disk: %n credential(s). After a move to the keychain, kubectl keeps working.</source>
        <translation>
            <numerusform>此磁盘上有 %n 个凭据以明文存放。移入钥匙串后，kubectl 仍可正常使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>正在等待钥匙串…</translation>
    </message>
    <message numerus="yes">
        <source>Copied. It leaves the clipboard in %n second(s).</source>
        <translation>
            <numerusform>已复制。%n 秒后将从剪贴板清除。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::DiagnosisList</name>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Filter to see them.</source>
        <translation>
            <numerusform>另有 %n 项。可通过筛选查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::DisksDialog</name>
    <message>
        <source>Unattached disks in %1</source>
        <translation>%1 中未挂接的磁盘</translation>
    </message>
    <message>
        <source>No machine uses these now, and all are billed. They may still hold data that a volume needs. To use one in another cluster, give its handle to “Adopt an existing disk”.</source>
        <translation>目前没有机器使用这些磁盘，但它们都在计费。其中可能仍有卷所需的数据。要在另一个集群中使用，请将其标识填入“纳管现有磁盘”。</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Made for the claim</source>
        <translation>所属申领</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>所属集群</translation>
    </message>
    <message>
        <source>Asking Google…</source>
        <translation>正在向 Google 查询…</translation>
    </message>
    <message>
        <source>&amp;Copy the handle</source>
        <translation>复制标识(&amp;C)</translation>
    </message>
    <message>
        <source>Select a disk first.</source>
        <translation>请先选择一个磁盘。</translation>
    </message>
    <message>
        <source>Every disk is attached, or there are none.</source>
        <translation>所有磁盘均已挂接，或者没有磁盘。</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
</context>
<context>
    <name>stowage::Draft</name>
    <message>
        <source>Applying this deletes the object and creates it again.</source>
        <translation>应用此更改会删除该对象并重新创建。</translation>
    </message>
    <message>
        <source>is fixed at creation</source>
        <translation>创建后不可更改</translation>
    </message>
</context>
<context>
    <name>stowage::EventsPane</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Cannot load events</source>
        <translation>无法加载事件</translation>
    </message>
    <message>
        <source>No recent events</source>
        <translation>最近没有事件</translation>
    </message>
</context>
<context>
    <name>stowage::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Include secret values</source>
        <translation>包含机密值(&amp;I)</translation>
    </message>
    <message>
        <source>Save to a f&amp;older…</source>
        <translation>保存到文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>保存到文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation>导出的文本</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>One file for each object</source>
        <translation>每个对象一个文件</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
    <message>
        <source>… The preview ends here, and the export goes on.</source>
        <translation>… 预览到此为止，导出内容还有更多。</translation>
    </message>
    <message>
        <source>Cannot export.</source>
        <translation>无法导出。</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>保存到文件</translation>
    </message>
    <message>
        <source>export</source>
        <translation>export</translation>
    </message>
    <message>
        <source>Save one file for each object</source>
        <translation>每个对象保存为一个文件</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message numerus="yes">
        <source>Export %n object(s)</source>
        <translation>
            <numerusform>导出 %n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Co&amp;py as</source>
        <translation>复制为(&amp;P)</translation>
    </message>
</context>
<context>
    <name>stowage::Feed</name>
    <message>
        <source>The server sent an event larger than %1 MiB.</source>
        <translation>服务器发送的事件超过 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>stowage::FieldCommands</name>
    <message>
        <source>this field holds text, and the file is not UTF-8</source>
        <translation>此字段存放文本，而该文件不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新键</translation>
    </message>
    <message>
        <source>Actions for this field</source>
        <translation>此字段的操作</translation>
    </message>
    <message>
        <source>Type a key</source>
        <translation>输入键名</translation>
    </message>
    <message>
        <source>Add a field to %1</source>
        <translation>向 %1 添加字段</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>This is not base64.</source>
        <translation>这不是 base64。</translation>
    </message>
    <message>
        <source>%1, in base64</source>
        <translation>%1（base64）</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>加载 %1</translation>
    </message>
</context>
<context>
    <name>stowage::FieldDelegate</name>
    <message>
        <source>fixed at creation</source>
        <translation>创建后不可更改</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>不可更改</translation>
    </message>
</context>
<context>
    <name>stowage::FieldHelp</name>
    <message>
        <source>Fixed at creation</source>
        <translation>创建后不可更改</translation>
    </message>
    <message>
        <source>Written by the cluster</source>
        <translation>由集群写入</translation>
    </message>
    <message>
        <source>one of several</source>
        <translation>多选一</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>when not set: %1</source>
        <translation>未设置时：%1</translation>
    </message>
    <message>
        <source>Unlock the fixed fields. Applying then deletes the object and creates it again.</source>
        <translation>解锁不可更改的字段。之后应用时会删除该对象并重新创建。</translation>
    </message>
    <message>
        <source>Start a new object from this one</source>
        <translation>以此对象为基础新建对象</translation>
    </message>
    <message>
        <source>Actions for this field</source>
        <translation>此字段的操作</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
</context>
<context>
    <name>stowage::FieldModel</name>
    <message>
        <source>Choose one. Its fields then show below it.</source>
        <translation>请选择一项，其字段会显示在下方。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Also changed in the cluster</source>
        <translation>集群中也已更改</translation>
    </message>
</context>
<context>
    <name>stowage::FieldView</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>No field matches</source>
        <translation>没有匹配的字段</translation>
    </message>
</context>
<context>
    <name>stowage::FilesTab</name>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>下载…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>上传…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>此文件夹为空</translation>
    </message>
    <message>
        <source>You can also drop files and folders here.</source>
        <translation>也可以将文件和文件夹拖到这里。</translation>
    </message>
    <message>
        <source>Looking for a pod that mounts it…</source>
        <translation>正在查找挂载它的 Pod…</translation>
    </message>
    <message>
        <source>Cannot open this claim</source>
        <translation>无法打开此申领</translation>
    </message>
    <message>
        <source>This claim is a block device, which has no files</source>
        <translation>此申领是块设备，没有文件</translation>
    </message>
    <message>
        <source>No running pod mounts this claim.</source>
        <translation>没有运行中的 Pod 挂载此申领。</translation>
    </message>
    <message>
        <source>The pods that use this claim mount only a part of it.</source>
        <translation>使用此申领的 Pod 只挂载了它的一部分。</translation>
    </message>
    <message>
        <source>It takes a temporary pod</source>
        <translation>需要一个临时 Pod</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
    <message>
        <source>Start a temporary pod…</source>
        <translation>启动临时 Pod…</translation>
    </message>
    <message>
        <source>Closing the tab deletes this job and its pod. If Stowage cannot, the cluster does so within minutes.</source>
        <translation>关闭标签页会删除此 Job 及其 Pod。如果 Stowage 无法删除，集群会在几分钟内删除。</translation>
    </message>
    <message>
        <source>Starting the temporary pod…</source>
        <translation>正在启动临时 Pod…</translation>
    </message>
    <message>
        <source>The temporary pod did not start</source>
        <translation>临时 Pod 未能启动</translation>
    </message>
    <message>
        <source>Cannot list the folder.</source>
        <translation>无法列出文件夹内容。</translation>
    </message>
    <message>
        <source>Only the first %L1 of %L2 entries are listed. Downloading the folder gets them all.</source>
        <translation>共 %L2 项，仅列出前 %L1 项。下载该文件夹可获得全部内容。</translation>
    </message>
    <message>
        <source>link or device</source>
        <translation>链接或设备</translation>
    </message>
    <message>
        <source>Through the pod %1, which mounts it read-only</source>
        <translation>通过 Pod %1 访问（只读挂载）</translation>
    </message>
    <message>
        <source>Through the pod %1</source>
        <translation>通过 Pod %1 访问</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>下载到</translation>
    </message>
    <message>
        <source>Upload to %1</source>
        <translation>上传到 %1</translation>
    </message>
    <message>
        <source>Nothing can be uploaded here now.</source>
        <translation>目前无法上传到此处。</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>未复制任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Overwrite %n file(s)?</source>
        <translation>
            <numerusform>覆盖 %n 个文件？</numerusform>
        </translation>
    </message>
    <message>
        <source>These are in the claim %1 on %2 already. What they hold now cannot be brought back.</source>
        <translation>这些文件已存在于 %2 上的申领 %1 中。覆盖后，其现有内容无法恢复。</translation>
    </message>
    <message>
        <source>These are on this computer already. What they hold now cannot be brought back.</source>
        <translation>这些文件已存在于本机。覆盖后，其现有内容无法恢复。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Skip these</source>
        <translation>跳过这些文件(&amp;S)</translation>
    </message>
    <message>
        <source>Copying: %1 of %2</source>
        <translation>正在复制：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>已复制 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Links and devices were left out: %1</source>
        <translation>已略过链接和设备：%1</translation>
    </message>
    <message>
        <source>The temporary pod ends by itself</source>
        <translation>临时 Pod 会自行结束</translation>
    </message>
    <message>
        <source>That takes up to three minutes.</source>
        <translation>最多需要三分钟。</translation>
    </message>
    <message>
        <source>Find a pod again</source>
        <translation>重新查找 Pod</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s).</source>
        <translation>
            <numerusform>已跳过 %n 个文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::FilteredPage</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Stale or incomplete.</source>
        <translation>已过时或不完整。</translation>
    </message>
    <message>
        <source>Stowage keeps trying. %1</source>
        <translation>Stowage 会继续尝试。%1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Not all is visible to you.</source>
        <translation>部分内容对你不可见。</translation>
    </message>
    <message>
        <source>You may have access to single namespaces. Type one into the namespace box above.</source>
        <translation>你可能有权访问个别命名空间。请在上方的命名空间框中输入一个。</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>没有可显示的内容</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
</context>
<context>
    <name>stowage::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the YAML</source>
        <translation>在 YAML 中查找</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>many matches</source>
        <translation>大量匹配</translation>
    </message>
</context>
<context>
    <name>stowage::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Destroys data.</source>
        <translation>会销毁数据。</translation>
    </message>
    <message numerus="yes">
        <source>There is a safe way for %n of the losses below.</source>
        <translation>
            <numerusform>以下数据丢失中，有 %n 项可以安全避免。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep all the data</source>
        <translation>保留所有数据</translation>
    </message>
    <message>
        <source>Warning.</source>
        <translation>警告。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Review fewer objects at a time to see them.</source>
        <translation>
            <numerusform>另有 %n 项。减少每次审阅的对象即可查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::ForwardsTab</name>
    <message>
        <source>Forwarded ports</source>
        <translation>转发的端口</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>当前连接数</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>已传输</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>No port is forwarded</source>
        <translation>没有转发任何端口</translation>
    </message>
    <message>
        <source>Any program on this computer can use these addresses, and no other computer can.</source>
        <translation>本机上的任何程序都可以使用这些地址，其他计算机则不能。</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任意空闲端口</translation>
    </message>
    <message>
        <source>&amp;Port in the cluster</source>
        <translation>集群中的端口(&amp;P)</translation>
    </message>
    <message>
        <source>Port on this &amp;computer</source>
        <translation>本机端口(&amp;C)</translation>
    </message>
    <message>
        <source>Forward a port of %1</source>
        <translation>转发 %1 的端口</translation>
    </message>
    <message>
        <source>It listens on this computer&apos;s loopback only, and carries on when the pod is replaced.</source>
        <translation>仅监听本机的环回地址，Pod 被替换后仍会继续转发。</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>转发(&amp;F)</translation>
    </message>
    <message>
        <source>The port in the cluster must be a number from 1 to %1.</source>
        <translation>集群中的端口必须是 1 到 %1 之间的数字。</translation>
    </message>
    <message>
        <source>Waiting for a running pod</source>
        <translation>正在等待运行中的 Pod</translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation>%1，端口 %2</translation>
    </message>
</context>
<context>
    <name>stowage::HelmPage</name>
    <message>
        <source>Releases</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>App version</source>
        <translation>应用版本</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新时间</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm Release</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Which values</source>
        <translation>显示哪些值</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Those that were given</source>
        <translation>用户指定的值</translation>
    </message>
    <message>
        <source>All, with the chart&apos;s defaults</source>
        <translation>全部，含 Chart 的默认值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not visible to you: Helm keeps its releases in Secrets, which your role may not list here.</source>
        <translation>对你不可见：Helm 将 Release 保存在 Secret 中，而你的角色无权在此列出 Secret。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Cannot read this release.</source>
        <translation>无法读取此 Release。</translation>
    </message>
    <message>
        <source>Values of revision %1</source>
        <translation>修订版本 %1 的值</translation>
    </message>
    <message>
        <source>Objects of revision %1</source>
        <translation>修订版本 %1 的对象</translation>
    </message>
    <message>
        <source>Values often hold passwords. Choose above which to show.</source>
        <translation>值中常含有密码。请在上方选择要显示哪些值。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>stowage::HistoryPage</name>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Plans that ran</source>
        <translation>已运行的计划</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>还没有更改</translation>
    </message>
    <message>
        <source>Every plan that you apply, here or with stowage-cli, is recorded and can be undone.</source>
        <translation>你在这里或用 stowage-cli 应用的每个计划都会被记录，并且可以撤销。</translation>
    </message>
</context>
<context>
    <name>stowage::HttpClient</name>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
    <message>
        <source>The server redirects to %1. Credentials never follow to another address.</source>
        <translation>服务器重定向到 %1。凭据绝不会随之发往其他地址。</translation>
    </message>
    <message>
        <source>The answer was lost, so the write may have happened.</source>
        <translation>响应已丢失，因此写入可能已经发生。</translation>
    </message>
</context>
<context>
    <name>stowage::Inspector</name>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审阅…</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>关闭检查器</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Views of the object</source>
        <translation>对象的视图</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>相关对象</translation>
    </message>
    <message>
        <source>The object has not been read.</source>
        <translation>尚未读取该对象。</translation>
    </message>
    <message>
        <source>The YAML has an error.</source>
        <translation>YAML 有错误。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Without the schema, fields have no descriptions or checks. %1</source>
        <translation>缺少 schema，字段没有描述，也不会被校验。%1</translation>
    </message>
    <message>
        <source>This object was deleted and created again. Your changes now apply to the new one.</source>
        <translation>此对象已被删除并重新创建。你的更改现在将应用于新对象。</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>对你不可见</translation>
    </message>
    <message>
        <source>Stale.</source>
        <translation>已过时。</translation>
    </message>
    <message>
        <source>Cannot load this object</source>
        <translation>无法加载此对象</translation>
    </message>
    <message>
        <source>This may no longer be the object&apos;s state.</source>
        <translation>这可能已不是该对象的当前状态。</translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation>它不存在</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>This is its last state.</source>
        <translation>这是它最后的状态。</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>新建 %1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to settle</source>
        <translation>
            <numerusform>%n 处冲突待解决</numerusform>
        </translation>
    </message>
    <message>
        <source>The YAML has unfinished changes</source>
        <translation>YAML 中有未完成的更改</translation>
    </message>
    <message>
        <source>Not created yet</source>
        <translation>尚未创建</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>没有更改</translation>
    </message>
    <message>
        <source>Checking with the server…</source>
        <translation>正在向服务器核对…</translation>
    </message>
</context>
<context>
    <name>stowage::JobDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>正在读取集群…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>审阅(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>stowage::KubeconfigsDialog</name>
    <message>
        <source>Like kubectl, Stowage reads:
%1</source>
        <translation>与 kubectl 一样，Stowage 会读取：
%1</translation>
    </message>
    <message>
        <source>Add kubeconfigs</source>
        <translation>添加 kubeconfig</translation>
    </message>
</context>
<context>
    <name>stowage::LineEditor</name>
    <message>
        <source>Increase</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Decrease</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Choose a date</source>
        <translation>选择日期</translation>
    </message>
    <message>
        <source>Show suggestions</source>
        <translation>显示建议</translation>
    </message>
</context>
<context>
    <name>stowage::ListFeed</name>
    <message>
        <source>The server sent an object larger than %1 MiB.</source>
        <translation>服务器发送的对象超过 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>stowage::LiveTable</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>对你不可见</translation>
    </message>
    <message>
        <source>You may have access to single namespaces. Type one into the namespace box above.</source>
        <translation>你可能有权访问个别命名空间。请在上方的命名空间框中输入一个。</translation>
    </message>
    <message>
        <source>Cannot load this list</source>
        <translation>无法加载此列表</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Not live.</source>
        <translation>非实时。</translation>
    </message>
    <message>
        <source>The server does not let you watch this list, so it is read again every 15 seconds.</source>
        <translation>服务器不允许你监视此列表，因此每 15 秒重新读取一次。</translation>
    </message>
    <message>
        <source>Incomplete.</source>
        <translation>不完整。</translation>
    </message>
    <message>
        <source>Stale since %1.</source>
        <translation>自 %1 起未更新。</translation>
    </message>
    <message>
        <source>Stowage keeps trying. %1</source>
        <translation>Stowage 会继续尝试。%1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即重试</translation>
    </message>
</context>
<context>
    <name>stowage::LogTab</name>
    <message>
        <source>Previous run</source>
        <translation>上次运行</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>所有容器</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始范围</translation>
    </message>
    <message>
        <source>Last %L1 lines</source>
        <translation>最后 %L1 行</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>最近 5 分钟</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>What each container wrote before its last restart</source>
        <translation>各容器在最近一次重启前的输出</translation>
    </message>
    <message>
        <source>Filter lines</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Lines must have every word. Put ! before a word to exclude it.</source>
        <translation>行中必须包含每个词。在词前加 ! 可将其排除。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter back.</source>
        <translation>按 Enter 转到下一处匹配，按 Shift+Enter 转到上一处。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>&amp;Timestamps</source>
        <translation>时间戳(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Wrap lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No pods</source>
        <translation>没有 Pod</translation>
    </message>
    <message>
        <source>No previous run</source>
        <translation>没有上次运行的记录</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>暂无输出</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>older ones dropped</source>
        <translation>较早的已丢弃</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>未保存。</translation>
    </message>
    <message>
        <source>Held; End follows again</source>
        <translation>已停住；按 End 继续跟随</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s)</source>
        <translation>
            <numerusform>%L1 行，共 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n 个 Pod</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>stowage::MainWindow</name>
    <message>
        <source>Apply files…</source>
        <translation>应用文件…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>%1 – Stowage</source>
        <translation>%1 – Stowage</translation>
    </message>
    <message>
        <source>Stowage</source>
        <translation>Stowage</translation>
    </message>
    <message>
        <source>The settings of %1 have changed. This view still uses the old ones, with %2.</source>
        <translation>%1 的设置已更改。此视图仍在使用旧设置，连接到 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer configured. This view still uses %2.</source>
        <translation>%1 已不在配置中。此视图仍在使用 %2。</translation>
    </message>
    <message>
        <source>Open the new one</source>
        <translation>打开新连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>A plan stopped.</source>
        <translation>有一个计划已停止。</translation>
    </message>
    <message>
        <source>See what was done</source>
        <translation>查看已完成的部分</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>A plan on %1 stopped in the middle of a recreation: %2.</source>
        <translation>%1 上的一个计划在重建过程中停止：%2。</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Leave it in the history</source>
        <translation>留在历史中</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Cannot write the history.</source>
        <translation>无法写入历史。</translation>
    </message>
    <message>
        <source>Go to a kind, object or command (%1)</source>
        <translation>前往类型、对象或命令（%1）</translation>
    </message>
    <message>
        <source>A job on %1 is unfinished: %2. Finish it, or what it works on may stay out of use.</source>
        <translation>%1 上有一项任务未完成：%2。请完成它，否则它所处理的对象可能一直无法使用。</translation>
    </message>
    <message>
        <source>A plan is still running</source>
        <translation>仍有计划在运行</translation>
    </message>
    <message>
        <source>Stowage can finish it without a window, and comes back if it fails. A job that you stop is offered again at the next start.</source>
        <translation>Stowage 可以在没有窗口的情况下完成它，失败时会重新显示窗口。被停止的任务会在下次启动时再次提示。</translation>
    </message>
    <message>
        <source>&amp;Stop it and quit</source>
        <translation>停止并退出(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Finish it and quit</source>
        <translation>完成后退出(&amp;F)</translation>
    </message>
</context>
<context>
    <name>stowage::ManyClustersPage</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: text, label=value, cluster:prod</source>
        <translation>筛选：文本、label=value、cluster:prod</translation>
    </message>
    <message>
        <source>Objects of all chosen clusters</source>
        <translation>所有所选集群的对象</translation>
    </message>
    <message>
        <source>Choose more clusters to see them together</source>
        <translation>选择更多集群以便一起查看</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>集群：%1</translation>
    </message>
    <message>
        <source>It has no such kind.</source>
        <translation>它没有此类型。</translation>
    </message>
    <message>
        <source>It is disconnected.</source>
        <translation>它已断开连接。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Not shown.</source>
        <translation>未显示。</translation>
    </message>
    <message>
        <source>A plan is for one cluster. Choose rows of only one.</source>
        <translation>一个计划只针对一个集群。请只选择同一集群的行。</translation>
    </message>
</context>
<context>
    <name>stowage::MapPage</name>
    <message>
        <source>Storage map</source>
        <translation>存储关系图</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>原始大小(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export as a picture…</source>
        <translation>导出为图片(&amp;E)…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>导出关系图</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation>图片 (*.png *.svg)</translation>
    </message>
    <message>
        <source>Cannot export the map.</source>
        <translation>无法导出关系图。</translation>
    </message>
</context>
<context>
    <name>stowage::MapView</name>
    <message>
        <source>This map is too long for a PNG. Filter it, fold its groups, or export it as SVG.</source>
        <translation>此关系图太长，无法导出为 PNG。请筛选、折叠分组，或导出为 SVG。</translation>
    </message>
</context>
<context>
    <name>stowage::NamespacePicker</name>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>所有命名空间</translation>
    </message>
</context>
<context>
    <name>stowage::NavigationModel</name>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Custom resources</source>
        <translation>自定义资源</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>This API is not answering.</source>
        <translation>此 API 没有响应。</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>凭据</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
</context>
<context>
    <name>stowage::NavigationView</name>
    <message>
        <source>connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Connections and kinds</source>
        <translation>连接和类型</translation>
    </message>
</context>
<context>
    <name>stowage::OperationsPanel</name>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>结果未知</translation>
    </message>
</context>
<context>
    <name>stowage::OverviewPage</name>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>CPU 请求量</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>内存请求量</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU 用量</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>内存用量</translation>
    </message>
    <message>
        <source>Failing workloads</source>
        <translation>异常的工作负载</translation>
    </message>
    <message>
        <source>Failing workload</source>
        <translation>异常的工作负载</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Recent warnings</source>
        <translation>最近的警告</translation>
    </message>
    <message>
        <source>Recent warning</source>
        <translation>最近的警告</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>存在时间</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Cluster overview</source>
        <translation>集群概览</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>Incomplete.</source>
        <translation>不完整。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Healthy nodes: %1 of %2</source>
        <translation>健康节点：%1 / %2</translation>
    </message>
    <message>
        <source>CPU requested: %1 of %2 (%3%)</source>
        <translation>CPU 请求量：%1 / %2（%3%）</translation>
    </message>
    <message>
        <source>Memory requested: %1 of %2 (%3%)</source>
        <translation>内存请求量：%1 / %2（%3%）</translation>
    </message>
    <message>
        <source>Failing workload (%1 of %2)</source>
        <translation>异常的工作负载（%1 / %2）</translation>
    </message>
    <message>
        <source>This cluster has no nodes</source>
        <translation>此集群没有节点</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Nothing is failing</source>
        <translation>没有异常</translation>
    </message>
    <message>
        <source>None in what could be read</source>
        <translation>在能读取的范围内没有</translation>
    </message>
    <message>
        <source>No recent warnings</source>
        <translation>最近没有警告</translation>
    </message>
</context>
<context>
    <name>stowage::Palette</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>A kind, connection, command or object; “secret tls” searches one kind</source>
        <translation>类型、连接、命令或对象；“secret tls”只搜索一种类型</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>所选的行</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command, %1</source>
        <translation>命令，%1</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Nothing matches. Actions such as Logs or Scale appear once a row is selected.</source>
        <translation>没有匹配项。选中一行后才会出现日志、扩缩等操作。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>stowage::PemField</name>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
</context>
<context>
    <name>stowage::Permissions</name>
    <message>
        <source>Your role may not %1 %2 in namespace %3.</source>
        <translation>你的角色无权在命名空间 %3 中对 %2 执行 %1。</translation>
    </message>
    <message>
        <source>Your role may not %1 %2.</source>
        <translation>你的角色无权对 %2 执行 %1。</translation>
    </message>
</context>
<context>
    <name>stowage::Picker</name>
    <message>
        <source>as typed</source>
        <translation>按输入内容</translation>
    </message>
</context>
<context>
    <name>stowage::PropertyEditor</name>
    <message>
        <source>Add field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>查找字段</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
</context>
<context>
    <name>stowage::RelatedPane</name>
    <message>
        <source>Related objects. Enter goes to one.</source>
        <translation>相关对象。按 Enter 可转到对象。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Nothing is related</source>
        <translation>没有相关对象</translation>
    </message>
</context>
<context>
    <name>stowage::Reply</name>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>已有 %n 秒没有响应</numerusform>
        </translation>
    </message>
    <message>
        <source>connecting again</source>
        <translation>正在重新连接</translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than %1 MiB.</source>
        <translation>服务器的响应超过 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>stowage::ReviewDialog</name>
    <message>
        <source>Review changes to %1</source>
        <translation>审阅对 %1 的更改</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>身份：%1</translation>
    </message>
    <message>
        <source>Cannot read this.</source>
        <translation>无法读取此内容。</translation>
    </message>
    <message>
        <source>Checking with the server…</source>
        <translation>正在向服务器核对…</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>无法生成计划。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n invalid step(s), so nothing can be applied</source>
        <translation>
            <numerusform>有 %n 个步骤无效，因此无法应用任何更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the waiting is left</source>
        <translation>只剩等待步骤</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>This connection is read-only</source>
        <translation>此连接为只读</translation>
    </message>
    <message>
        <source>There is no dry run: the server checks each change as it runs</source>
        <translation>没有试运行：服务器会在执行每项更改时进行检查</translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %n change(s)</source>
        <translation>
            <numerusform>服务器已接受 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Delete %n object(s)</source>
        <translation>
            <numerusform>删除 %n 个对象(&amp;D)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %n change(s)</source>
        <translation>
            <numerusform>应用 %n 项更改(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Type “%1” to confirm</source>
        <translation>输入“%1”以确认</translation>
    </message>
    <message>
        <source>Type “%1” and a space (%2 of %3)</source>
        <translation>输入“%1”和一个空格（%2 / %3）</translation>
    </message>
    <message>
        <source>All confirmed</source>
        <translation>已全部确认</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Waiting until %1…</source>
        <translation>正在等待，直到 %1…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>重新生成计划</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %1 of %n change(s), and checks the rest on the way</source>
        <translation>
            <numerusform>服务器接受 %n 项更改中的 %1 项，其余的在执行过程中检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n change(s) were made</source>
        <translation>
            <numerusform>已完成 %n 项更改中的 %1 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped waiting.</source>
        <translation>已停止等待。</translation>
    </message>
</context>
<context>
    <name>stowage::Reviews</name>
    <message>
        <source>Apply to %1</source>
        <translation>应用到 %1</translation>
    </message>
    <message>
        <source>Apply to Google Cloud</source>
        <translation>应用到 Google Cloud</translation>
    </message>
    <message>
        <source>Manifests, Ansible and Terraform (*.yaml *.yml *.json *.tfstate *.tf)</source>
        <translation>清单、Ansible 和 Terraform (*.yaml *.yml *.json *.tfstate *.tf)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Nothing to apply.</source>
        <translation>没有可应用的内容。</translation>
    </message>
    <message>
        <source>Copy YAML, JSON or files first.</source>
        <translation>请先复制 YAML、JSON 或文件。</translation>
    </message>
    <message>
        <source>&lt;text&gt;</source>
        <translation>&lt;文本&gt;</translation>
    </message>
    <message>
        <source>Cannot read this.</source>
        <translation>无法读取此内容。</translation>
    </message>
    <message>
        <source>Nothing for Google Cloud.</source>
        <translation>没有适用于 Google Cloud 的内容。</translation>
    </message>
    <message>
        <source>To apply Kubernetes objects, connect to a cluster first.</source>
        <translation>要应用 Kubernetes 对象，请先连接到集群。</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>无法生成计划。</translation>
    </message>
    <message>
        <source>These tasks bring their own connection</source>
        <translation>这些任务自带连接</translation>
    </message>
    <message>
        <source>Nothing has been sent or run yet. Go on only if you trust the files.</source>
        <translation>尚未发送或运行任何内容。仅在你信任这些文件时才继续。</translation>
    </message>
    <message>
        <source>The connection</source>
        <translation>该连接</translation>
    </message>
    <message>
        <source>&amp;Trust and review…</source>
        <translation>信任并审阅(&amp;T)…</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>These tasks need variables</source>
        <translation>这些任务需要变量</translation>
    </message>
    <message>
        <source>Give what you would give to Ansible&apos;s -e: NAME=VALUE pairs, a JSON object or @FILE.</source>
        <translation>请输入你会传给 Ansible -e 的内容：NAME=VALUE 对、JSON 对象或 @FILE。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>审阅(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>stowage::Runner</name>
    <message>
        <source>%1 Plan again to see the present state.</source>
        <translation>%1 请重新生成计划以查看当前状态。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan has %n invalid step(s). Nothing was written.</source>
        <translation>
            <numerusform>计划中有 %n 个步骤无效。未写入任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>The connection %1 is read-only. Nothing was written.</source>
        <translation>连接 %1 为只读。未写入任何内容。</translation>
    </message>
    <message>
        <source>The plan destroys the data of %1. Nothing was written.</source>
        <translation>该计划会销毁 %1 的数据。未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written, because the history cannot be kept</source>
        <translation>由于无法保存历史，未写入任何内容</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The history cannot be kept</source>
        <translation>无法保存历史</translation>
    </message>
    <message>
        <source>It has changed since the review.</source>
        <translation>它在审阅之后发生了变化。</translation>
    </message>
    <message>
        <source>Since the review, this has come to destroy data.</source>
        <translation>审阅之后情况有变，此操作现在会销毁数据。</translation>
    </message>
    <message>
        <source>a disruption budget lets %1 go</source>
        <translation>干扰预算允许驱逐 %1</translation>
    </message>
    <message>
        <source>the old object is gone</source>
        <translation>旧对象消失</translation>
    </message>
    <message>
        <source>The old object is deleted, and another has taken its name.</source>
        <translation>旧对象已删除，而另一个对象占用了它的名称。</translation>
    </message>
    <message>
        <source>The new object was refused, so the old one was put back: %1</source>
        <translation>新对象被拒绝，因此已放回旧对象：%1</translation>
    </message>
    <message>
        <source>The old object is deleted, and the new one may be missing: %1</source>
        <translation>旧对象已删除，而新对象可能缺失：%1</translation>
    </message>
    <message>
        <source>the disruption budget %1 lets %2 go</source>
        <translation>干扰预算 %1 允许驱逐 %2</translation>
    </message>
</context>
<context>
    <name>stowage::SettingsForm</name>
    <message>
        <source>fixed at creation</source>
        <translation>创建后不可更改</translation>
    </message>
</context>
<context>
    <name>stowage::ShellTab</name>
    <message>
        <source>Start again</source>
        <translation>重新启动</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Exited with status %1</source>
        <translation>已退出，状态码 %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>%1 has no running pod.</source>
        <translation>%1 没有运行中的 Pod。</translation>
    </message>
    <message>
        <source>%1 copies, %2 pastes, %3 leaves</source>
        <translation>%1 复制，%2 粘贴，%3 离开</translation>
    </message>
</context>
<context>
    <name>stowage::SignIn</name>
    <message>
        <source>Signing in was cancelled.</source>
        <translation>登录已取消。</translation>
    </message>
    <message>
        <source>The way this connection signs in needs your approval, in Stowage&apos;s window.</source>
        <translation>此连接的登录方式需要你在 Stowage 窗口中批准。</translation>
    </message>
    <message>
        <source>The renewed login lasts only until you quit. %1</source>
        <translation>续期后的登录仅在退出前有效。%1</translation>
    </message>
    <message>
        <source>The kubeconfig now has another login.</source>
        <translation>kubeconfig 中现在是另一个登录信息。</translation>
    </message>
</context>
<context>
    <name>stowage::SignInBanner</name>
    <message>
        <source>Approval needed.</source>
        <translation>需要批准。</translation>
    </message>
    <message>
        <source>This connection comes from an imported kubeconfig. See what it does before it signs in.</source>
        <translation>此连接来自导入的 kubeconfig。请在它登录前查看它会做什么。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审阅…</translation>
    </message>
    <message>
        <source>Not signed in.</source>
        <translation>未登录。</translation>
    </message>
    <message>
        <source>Nothing here is live until you sign in to %1.</source>
        <translation>登录 %1 之前，这里的内容都不是实时的。</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Waiting for the keychain, which may ask to be unlocked.</source>
        <translation>正在等待钥匙串，它可能会要求解锁。</translation>
    </message>
    <message>
        <source>Waiting for the sign-in plugin. It may have opened your browser.</source>
        <translation>正在等待登录插件。它可能已打开你的浏览器。</translation>
    </message>
    <message>
        <source>Signing in.</source>
        <translation>正在登录。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow %1 to sign in this way?</source>
        <translation>允许 %1 以这种方式登录？</translation>
    </message>
    <message>
        <source>Approve only if you trust where the kubeconfig came from.</source>
        <translation>仅在你信任该 kubeconfig 的来源时才批准。</translation>
    </message>
    <message>
        <source>What needs approval</source>
        <translation>需要批准的内容</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>批准(&amp;A)</translation>
    </message>
</context>
<context>
    <name>stowage::StatusBar</name>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>非实时</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>无权访问</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>Applying: %1 of %2</source>
        <translation>正在应用：%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s)</source>
        <translation>
            <numerusform>已应用 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan stopped</source>
        <translation>计划已停止</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1，身份：%2</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified</source>
        <translation>服务器证书未经验证</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>未加密</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop this plan</source>
        <translation>停止此计划</translation>
    </message>
</context>
<context>
    <name>stowage::StepBrowser</name>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>%1, destroys data</source>
        <translation>%1，会销毁数据</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Changed fields</source>
        <translation>更改的字段</translation>
    </message>
    <message>
        <source>YAML diff</source>
        <translation>YAML 差异</translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation>步骤详情</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Already as wanted</source>
        <translation>已是期望状态</translation>
    </message>
    <message>
        <source>The next step starts only when %1.</source>
        <translation>直到 %1，下一步才会开始。</translation>
    </message>
    <message>
        <source>The server checks this step once the earlier ones have run.</source>
        <translation>前面的步骤运行完后，服务器才会检查此步骤。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>forces recreation</source>
        <translation>导致重建</translation>
    </message>
    <message>
        <source>&lt;redacted, changed&gt;</source>
        <translation>&lt;已隐去，有更改&gt;</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>策略 %1</translation>
    </message>
</context>
<context>
    <name>stowage::StorageNote</name>
    <message>
        <source>%1, %2% full.</source>
        <translation>%1，已用 %2%。</translation>
    </message>
    <message>
        <source>Mounted by: %1.</source>
        <translation>挂载者：%1。</translation>
    </message>
    <message>
        <source>Size: %1.</source>
        <translation>大小：%1。</translation>
    </message>
</context>
<context>
    <name>stowage::StorageOverviewPage</name>
    <message>
        <source>Storage overview</source>
        <translation>存储概览</translation>
    </message>
    <message>
        <source>Capacity by class</source>
        <translation>按存储类统计的容量</translation>
    </message>
    <message>
        <source>Capacity by namespace</source>
        <translation>按命名空间统计的容量</translation>
    </message>
    <message>
        <source>Capacity by phase</source>
        <translation>按阶段统计的容量</translation>
    </message>
    <message>
        <source>Fullest claims</source>
        <translation>使用率最高的申领</translation>
    </message>
    <message>
        <source>Capacity that nothing uses</source>
        <translation>闲置的容量</translation>
    </message>
    <message>
        <source>%1 in %2 and %3. %4 of it is unused.</source>
        <translation>%2、%3，共 %1，其中 %4 未使用。</translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n 个卷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n 个申领</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Asking the kubelets…</source>
        <translation>正在查询 kubelet…</translation>
    </message>
    <message>
        <source>Kubelets report only claims that a running pod mounts, and none does.</source>
        <translation>kubelet 只报告被运行中的 Pod 挂载的申领，而目前没有这样的申领。</translation>
    </message>
    <message>
        <source>Everything is in use.</source>
        <translation>全部都在使用中。</translation>
    </message>
    <message>
        <source>Pods are not visible to you.</source>
        <translation>Pod 对你不可见。</translation>
    </message>
</context>
<context>
    <name>stowage::StreamPanel</name>
    <message>
        <source>Logs, shells, files and forwarded ports</source>
        <translation>日志、Shell、文件和转发的端口</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
</context>
<context>
    <name>stowage::SurveyPage</name>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show only what has a warning</source>
        <translation>仅显示有警告的项</translation>
    </message>
    <message>
        <source>Also list what is normal but worth knowing</source>
        <translation>同时列出正常但值得了解的情况</translation>
    </message>
    <message>
        <source>Needs attention (%1)</source>
        <translation>需要关注（%1）</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>提示（%1）</translation>
    </message>
    <message>
        <source>No claim or volume needs attention</source>
        <translation>没有需要关注的申领或卷</translation>
    </message>
    <message>
        <source>There is no storage</source>
        <translation>没有存储</translation>
    </message>
</context>
<context>
    <name>stowage::TablePage</name>
    <message>
        <source>Check the connection…</source>
        <translation>检查连接…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: text, label=value, status:Bound</source>
        <translation>筛选：文本、label=value、status:Bound</translation>
    </message>
    <message>
        <source>Rows must match every word. Put ! before a word to exclude it.</source>
        <translation>行必须匹配每个词。在词前加 ! 可将其排除。</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>There are none in %1</source>
        <translation>%1 中没有此类对象</translation>
    </message>
    <message>
        <source>Cannot connect to %1</source>
        <translation>无法连接到 %1</translation>
    </message>
    <message>
        <source>No such kind</source>
        <translation>没有此类型</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接到 %1…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>loading more…</source>
        <translation>正在加载更多…</translation>
    </message>
    <message>
        <source>loading labels…</source>
        <translation>正在加载标签…</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1 项</translation>
    </message>
    <message>
        <source>no metrics</source>
        <translation>无指标</translation>
    </message>
</context>
<context>
    <name>stowage::TableView</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
</context>
<context>
    <name>stowage::TemplateButton</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>&amp;Forget a template</source>
        <translation>删除模板(&amp;F)</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>基于 %1 新建</translation>
    </message>
    <message>
        <source>&amp;Save as a template…</source>
        <translation>保存为模板(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>保存为模板</translation>
    </message>
    <message>
        <source>The object&apos;s name, namespace and secret values are left out.
&amp;Name of the template:</source>
        <translation>不会保存对象的名称、命名空间和机密值。
模板名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>stowage::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>%1 leaves the terminal.</source>
        <translation>按 %1 离开终端。</translation>
    </message>
</context>
<context>
    <name>stowage::Tr</name>
    <message>
        <source>To delete %1, take its resource out of your configuration.</source>
        <translation>要删除 %1，请将其资源从你的配置中移除。</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%2 的 %1%</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>新的大小</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>A desktop client for Kubernetes and its storage.</source>
        <translation>Kubernetes 及其存储的桌面客户端。</translation>
    </message>
    <message>
        <source>Connect and show this kind, such as pv or deployments.</source>
        <translation>连接并显示此类型，如 pv 或 deployments。</translation>
    </message>
    <message>
        <source>To sign in, this connection sends the content of this file to %1.</source>
        <translation>为了登录，此连接会将此文件的内容发送到 %1。</translation>
    </message>
    <message>
        <source>To sign in, this connection runs this command with all your rights, and sends its result to %1.</source>
        <translation>为了登录，此连接会以你的全部权限运行此命令，并将其结果发送到 %1。</translation>
    </message>
    <message>
        <source>Stowage cannot send more than one value for %1.</source>
        <translation>Stowage 无法为 %1 发送多个值。</translation>
    </message>
    <message>
        <source>%1 has a line break in it.</source>
        <translation>%1 中含有换行符。</translation>
    </message>
    <message>
        <source>%1 needs a user to impersonate, in “as”.</source>
        <translation>%1 需要在“as”中指定要扮演的用户。</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate.</source>
        <translation>%1 中没有 PEM 证书。</translation>
    </message>
    <message>
        <source>Its cluster has no valid server address.</source>
        <translation>它的集群没有有效的服务器地址。</translation>
    </message>
    <message>
        <source>A certificate authority and insecure-skip-tls-verify exclude each other.</source>
        <translation>证书颁发机构和 insecure-skip-tls-verify 不能同时使用。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 is not installed, or is not executable.</source>
        <translation>登录插件 %1 未安装或不可执行。</translation>
    </message>
    <message>
        <source>Looked in: %1</source>
        <translation>已查找：%1</translation>
    </message>
    <message>
        <source>it did not print an ExecCredential of version %1</source>
        <translation>它没有输出 %1 版本的 ExecCredential</translation>
    </message>
    <message>
        <source>it printed neither a token nor a certificate with its key</source>
        <translation>它既没有输出令牌，也没有输出证书及其密钥</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态码 %1</translation>
    </message>
    <message>
        <source>exec needs a command.</source>
        <translation>exec 需要 command。</translation>
    </message>
    <message>
        <source>The apiVersion of exec must be one of: %1.</source>
        <translation>exec 的 apiVersion 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>exec needs an interactiveMode: Never, IfAvailable or Always.</source>
        <translation>exec 需要 interactiveMode：Never、IfAvailable 或 Always。</translation>
    </message>
    <message>
        <source>A variable in exec has no name.</source>
        <translation>exec 中有变量没有名称。</translation>
    </message>
    <message>
        <source>The arguments and variables of exec must be text. Put numbers in quotes.</source>
        <translation>exec 的参数和变量必须是文本。请给数字加上引号。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 needs a terminal: its interactiveMode is Always.</source>
        <translation>登录插件 %1 需要终端：它的 interactiveMode 为 Always。</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 failed</source>
        <translation>登录插件 %1 运行失败</translation>
    </message>
    <message>
        <source>Stowage can use RSA and EC client certificates, but not Ed25519 or others.</source>
        <translation>Stowage 可以使用 RSA 和 EC 客户端证书，但不支持 Ed25519 或其他类型。</translation>
    </message>
    <message>
        <source>The client certificate needs an unencrypted RSA or EC client-key.</source>
        <translation>客户端证书需要未加密的 RSA 或 EC client-key。</translation>
    </message>
    <message>
        <source>A token and a password exclude each other.</source>
        <translation>令牌和密码不能同时使用。</translation>
    </message>
    <message>
        <source>The token has a line break in it.</source>
        <translation>令牌中含有换行符。</translation>
    </message>
    <message>
        <source>The keychain is locked, or no longer holds this secret.</source>
        <translation>钥匙串已锁定，或其中已没有此机密。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is missing or locked. It says: %1</source>
        <translation>系统的钥匙串不存在或已锁定。其消息为：%1</translation>
    </message>
    <message>
        <source>This version of Stowage cannot read the keychain&apos;s entry %1.</source>
        <translation>此版本的 Stowage 无法读取钥匙串条目 %1。</translation>
    </message>
    <message>
        <source>The keychain did not give back what was written to it.</source>
        <translation>钥匙串未能返回写入其中的内容。</translation>
    </message>
    <message>
        <source>This secret was kept in memory only. Enter it again.</source>
        <translation>此机密仅保存在内存中。请重新输入。</translation>
    </message>
    <message>
        <source>OpenSSL could not encrypt the secret.</source>
        <translation>OpenSSL 无法加密该机密。</translation>
    </message>
    <message>
        <source>The encrypted part of the secret is damaged.</source>
        <translation>该机密的加密部分已损坏。</translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation>%1 必须是列表</translation>
    </message>
    <message>
        <source>two entries in %1 are named %2</source>
        <translation>%1 中有两个条目都名为 %2</translation>
    </message>
    <message>
        <source>this is not a kubeconfig</source>
        <translation>这不是 kubeconfig</translation>
    </message>
    <message>
        <source>The %1 “%2” in %3 is ignored, because %4 defines that name first.</source>
        <translation>%3 中的 %1“%2”被忽略，因为 %4 先定义了该名称。</translation>
    </message>
    <message>
        <source>Its cluster “%1” is not defined.</source>
        <translation>它的集群“%1”未定义。</translation>
    </message>
    <message>
        <source>There is no context named “%1”.</source>
        <translation>没有名为“%1”的上下文。</translation>
    </message>
    <message>
        <source>it has several documents, so Stowage leaves it alone</source>
        <translation>它包含多个文档，因此 Stowage 不会改动它</translation>
    </message>
    <message>
        <source>it has no user “%1”</source>
        <translation>其中没有用户“%1”</translation>
    </message>
    <message>
        <source>the user “%1” has changed meanwhile</source>
        <translation>用户“%1”在此期间已被更改</translation>
    </message>
    <message>
        <source>another program is changing the kubeconfig. If none is, delete this file</source>
        <translation>另一个程序正在更改 kubeconfig。如果并非如此，请删除此文件</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP 状态码 %1</translation>
    </message>
    <message>
        <source>The OIDC token is no longer valid, and there is no refresh-token. Log in again.</source>
        <translation>OIDC 令牌已失效，且没有 refresh-token。请重新登录。</translation>
    </message>
    <message>
        <source>its answer has no id_token</source>
        <translation>其响应中没有 id_token</translation>
    </message>
    <message>
        <source>%1 did not renew the login</source>
        <translation>%1 未能续期登录</translation>
    </message>
    <message>
        <source>another version of Stowage wrote this file</source>
        <translation>此文件由其他版本的 Stowage 写入</translation>
    </message>
    <message>
        <source>another program is changing this file</source>
        <translation>另一个程序正在更改此文件</translation>
    </message>
    <message>
        <source>The credential needs a name.</source>
        <translation>凭据需要一个名称。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>令牌文件</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>OIDC</source>
        <translation>OIDC</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>The token file is empty.</source>
        <translation>令牌文件为空。</translation>
    </message>
    <message>
        <source>%1 must be text. Put it in quotes.</source>
        <translation>%1 必须是文本。请加上引号。</translation>
    </message>
    <message>
        <source>exec and auth-provider exclude each other.</source>
        <translation>exec 和 auth-provider 不能同时使用。</translation>
    </message>
    <message>
        <source>Kubernetes has removed the auth-provider “%1”. Use an exec plugin, such as gke-gcloud-auth-plugin or kubelogin.</source>
        <translation>Kubernetes 已移除 auth-provider“%1”。请使用 exec 插件，如 gke-gcloud-auth-plugin 或 kubelogin。</translation>
    </message>
    <message>
        <source>Both %1 and %1-data are set.</source>
        <translation>同时设置了 %1 和 %1-data。</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>超过 %1 MiB</translation>
    </message>
    <message>
        <source>cannot create this folder</source>
        <translation>无法创建此文件夹</translation>
    </message>
    <message>
        <source>not JSON: %1 at byte %2</source>
        <translation>不是 JSON：第 %2 字节处 %1</translation>
    </message>
    <message>
        <source>not a JSON object</source>
        <translation>不是 JSON 对象</translation>
    </message>
    <message>
        <source>the value is redacted, and the cluster has none to keep</source>
        <translation>该值已隐去，而集群中没有可沿用的值</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是不是想输入 %1？</translation>
    </message>
    <message>
        <source>the !!binary value is not base64</source>
        <translation>!!binary 的值不是 base64</translation>
    </message>
    <message>
        <source>JSON has no number %1; put it in quotes if it is text</source>
        <translation>JSON 中没有数字 %1；如果它是文本，请加上引号</translation>
    </message>
    <message>
        <source>the value does not fit its tag !!%1</source>
        <translation>该值与其标签 !!%1 不符</translation>
    </message>
    <message>
        <source>the alias refers to a value that contains it</source>
        <translation>别名引用了包含它自身的值</translation>
    </message>
    <message>
        <source>aliases expand to more than %1 MiB</source>
        <translation>别名展开后超过 %1 MiB</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a key must be a string, a number or a boolean</source>
        <translation>键必须是字符串、数字或布尔值</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map or a list of maps</source>
        <translation>&lt;&lt; 需要映射或映射的列表</translation>
    </message>
    <message>
        <source>indent with spaces, not tabs</source>
        <translation>请用空格缩进，不要用制表符</translation>
    </message>
    <message>
        <source>there is a non-breaking space nearby</source>
        <translation>附近有不换行空格</translation>
    </message>
    <message>
        <source>remove the Markdown fence</source>
        <translation>请去掉 Markdown 代码围栏</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>this looks like a template that was not rendered</source>
        <translation>这看起来是未渲染的模板</translation>
    </message>
    <message>
        <source>more text follows the end of the document</source>
        <translation>文档结束后还有其他文本</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>control character; is this a text file?</source>
        <translation>出现控制字符；这是文本文件吗？</translation>
    </message>
    <message>
        <source>not UTF-8; save the file as UTF-8</source>
        <translation>不是 UTF-8；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>only a comment may follow ---</source>
        <translation>--- 之后只能跟注释</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未执行到</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Nothing was changed. To agree in advance, add --yes.</source>
        <translation>未做任何更改。要预先同意，请加上 --yes。</translation>
    </message>
    <message>
        <source>Make this change?</source>
        <translation>进行此更改？</translation>
    </message>
    <message>
        <source>Several credentials are named “%1”. Give the ID that credentials list shows.</source>
        <translation>有多个凭据名为“%1”。请提供 credentials list 显示的 ID。</translation>
    </message>
    <message>
        <source>Stowage keeps no credential “%1”.</source>
        <translation>Stowage 没有保存凭据“%1”。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>STORED</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>EXPIRES</source>
        <translation>到期时间</translation>
    </message>
    <message>
        <source>CONNECTIONS</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Moved to the keychain. To reverse this: stowage-cli credentials restore %1</source>
        <translation>已移入钥匙串。如需还原：stowage-cli credentials restore %1</translation>
    </message>
    <message>
        <source>The credential is back in its kubeconfig.</source>
        <translation>凭据已移回其 kubeconfig。</translation>
    </message>
    <message>
        <source>Remove it?</source>
        <translation>要移除它吗？</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已移除。</translation>
    </message>
    <message>
        <source>%1 is in the keychain. You can delete the file.</source>
        <translation>%1 已存入钥匙串。你可以删除该文件了。</translation>
    </message>
    <message>
        <source>An environment variable names this account. Stowage does not keep it.</source>
        <translation>此账号由环境变量指定，Stowage 并未保存它。</translation>
    </message>
    <message>
        <source>Only a token, a certificate or an OIDC login can travel through an exec entry.</source>
        <translation>只有令牌、证书或 OIDC 登录信息能通过 exec 条目传递。</translation>
    </message>
    <message>
        <source>Usage: stowage-cli credentials list | import [--context NAME | GOOGLE_KEY_FILE] | restore NAME | remove NAME | token NAME</source>
        <translation>用法：stowage-cli credentials list | import [--context NAME | GOOGLE_KEY_FILE] | restore NAME | remove NAME | token NAME</translation>
    </message>
    <message>
        <source>%1 on %2 (%3) by %4</source>
        <translation>%1，由 %4 在 %2（%3）上运行</translation>
    </message>
    <message>
        <source>From the history: %1, %2</source>
        <translation>来自历史：%1，%2</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>CONNECTION</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>warning: A job on %1 is unfinished (%2).
  To finish it:  stowage-cli finish %3</source>
        <translation>警告：%1 上有一个作业尚未完成（%2）。
  要完成它：  stowage-cli finish %3</translation>
    </message>
    <message>
        <source>warning: A plan on %1 was interrupted in the middle of a recreation (%2).
  To finish it:  stowage-cli finish %3
  To restore the old object:  stowage-cli undo %3</source>
        <translation>警告：%1 上的一个计划在重建过程中被中断（%2）。
  要完成它：  stowage-cli finish %3
  要恢复旧对象：  stowage-cli undo %3</translation>
    </message>
    <message>
        <source>List objects.</source>
        <translation>列出对象。</translation>
    </message>
    <message>
        <source>Show what apply would do. Writes nothing.</source>
        <translation>显示 apply 将执行的操作。不写入任何内容。</translation>
    </message>
    <message>
        <source>Plan, ask, and carry the plan out.</source>
        <translation>生成计划，询问确认，然后执行。</translation>
    </message>
    <message>
        <source>Translate between manifests, Ansible and Terraform. Needs no cluster.</source>
        <translation>在清单、Ansible 和 Terraform 之间转换。不需要集群。</translation>
    </message>
    <message>
        <source>Say what is wrong with the storage, and why.</source>
        <translation>指出存储有什么问题及其原因。</translation>
    </message>
    <message>
        <source>Run a guided storage job, or list them.</source>
        <translation>运行引导式存储作业，或列出这些作业。</translation>
    </message>
    <message>
        <source>List the plans that ran, or show one.</source>
        <translation>列出已运行的计划，或显示其中一个。</translation>
    </message>
    <message>
        <source>Reverse a plan; by default the last on this cluster.</source>
        <translation>撤销一个计划；默认为此集群上的最近一个。</translation>
    </message>
    <message>
        <source>Complete a job or a recreation that was interrupted.</source>
        <translation>完成被中断的作业或重建。</translation>
    </message>
    <message>
        <source>Try the connection step by step, and say what fails.</source>
        <translation>逐步测试连接，并指出哪一步失败。</translation>
    </message>
    <message>
        <source>list, import [GOOGLE_KEY_FILE] (into the keychain), restore NAME, remove NAME or token NAME.</source>
        <translation>list、import [GOOGLE_KEY_FILE]（导入钥匙串）、restore NAME、remove NAME 或 token NAME。</translation>
    </message>
    <message>
        <source>A file, a folder, or - for standard input. Repeats.</source>
        <translation>文件、文件夹，或用 - 表示标准输入。可重复指定。</translation>
    </message>
    <message>
        <source>Read subfolders too.</source>
        <translation>同时读取子文件夹。</translation>
    </message>
    <message>
        <source>A variable for Ansible tasks, or @FILE. Repeats.</source>
        <translation>Ansible 任务的变量，或 @FILE。可重复指定。</translation>
    </message>
    <message>
        <source>Use the hosts, credential files and plugins that Ansible tasks name.</source>
        <translation>使用 Ansible 任务中指定的主机、凭据文件和插件。</translation>
    </message>
    <message>
        <source>Leave out what the cluster added, so that the objects can be created again.</source>
        <translation>去掉集群添加的内容，以便重新创建这些对象。</translation>
    </message>
    <message>
        <source>Export one file for each object into this folder.</source>
        <translation>导出到此文件夹，每个对象一个文件。</translation>
    </message>
    <message>
        <source>An OAuth scope for an imported Google key. Repeats.</source>
        <translation>所导入 Google 密钥的 OAuth 范围。可重复指定。</translation>
    </message>
    <message>
        <source>An answer that a job asks for. Repeats.</source>
        <translation>作业所需的一项回答。可重复指定。</translation>
    </message>
    <message>
        <source>present (the default), absent or replaced.</source>
        <translation>present（默认）、absent 或 replaced。</translation>
    </message>
    <message>
        <source>Apply without asking. Never consents to data loss.</source>
        <translation>不询问直接应用。绝不表示同意丢失数据。</translation>
    </message>
    <message>
        <source>Consent to losing the data of this volume, GKE cluster or pool. Repeats.</source>
        <translation>同意丢失此卷、GKE 集群或节点池的数据。可重复指定。</translation>
    </message>
    <message>
        <source>Only objects with these labels.</source>
        <translation>仅限带有这些标签的对象。</translation>
    </message>
    <message>
        <source>Print the values of Secrets.</source>
        <translation>输出 Secret 的值。</translation>
    </message>
    <message>
        <source>Plans and applies changes to Kubernetes, and says first what they do to your data.</source>
        <translation>为 Kubernetes 更改生成计划并应用，并事先说明它们对你的数据有何影响。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 changes or warnings found, 2 error, 3 no consent and nothing written.</source>
        <translation>退出状态码：0 成功，1 发现更改或警告，2 出错，3 未获同意且未写入任何内容。</translation>
    </message>
    <message>
        <source>Usage: stowage-cli %1 %2</source>
        <translation>用法：stowage-cli %1 %2</translation>
    </message>
    <message>
        <source>%1 -o takes: %2</source>
        <translation>%1 -o 可取：%2</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 不接受 --%2。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>One of the commands above, and its arguments.</source>
        <translation>上述命令之一及其参数。</translation>
    </message>
    <message>
        <source>text or json. get: table, wide or csv. get, plan and convert: also yaml, command, terraform or ansible.</source>
        <translation>text 或 json。get：table、wide 或 csv。get、plan 和 convert：还可用 yaml、command、terraform 或 ansible。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The tasks bring their own connection:</source>
        <translation>这些任务自带连接：</translation>
    </message>
    <message>
        <source>Nothing was sent. If you trust these files, add --trust-task-connections.</source>
        <translation>未发送任何内容。如果你信任这些文件，请加上 --trust-task-connections。</translation>
    </message>
    <message>
        <source>--state takes present, absent or replaced.</source>
        <translation>--state 可取 present、absent 或 replaced。</translation>
    </message>
    <message>
        <source>It is in namespace %1, but -n says %2.</source>
        <translation>它位于命名空间 %1，但 -n 指定的是 %2。</translation>
    </message>
    <message>
        <source>Plan for %1: %2.</source>
        <translation>%1 的计划：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) cannot run, so nothing was written. The first is %1: %2</source>
        <translation>
            <numerusform>有 %n 个步骤无法运行，因此未写入任何内容。第一个是 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Type %1 to destroy its data:</source>
        <translation>输入 %1 以销毁其数据：</translation>
    </message>
    <message>
        <source>This plan destroys data, so nothing was written. To consent, add: %1</source>
        <translation>此计划会销毁数据，因此未写入任何内容。如同意，请加上：%1</translation>
    </message>
    <message>
        <source>Nothing was written. Add --yes to apply without being asked.</source>
        <translation>未写入任何内容。加上 --yes 可不经询问直接应用。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Name a file or folder with -f, or use -f - for standard input.</source>
        <translation>请用 -f 指定文件或文件夹，或用 -f - 表示标准输入。</translation>
    </message>
    <message>
        <source>This can take many minutes. Ctrl+C stops after the current operation; a second one quits, and GKE carries on.</source>
        <translation>这可能需要很多分钟。按 Ctrl+C 会在当前操作结束后停止；再按一次则退出，而 GKE 会继续执行。</translation>
    </message>
    <message>
        <source>Waiting until %1…</source>
        <translation>正在等待，直到 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>已应用 %n 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>DESTROYS DATA: %1</source>
        <translation>会销毁数据：%1</translation>
    </message>
    <message>
        <source>! Invalid</source>
        <translation>! 无效</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>note: The server checks this once the earlier steps have run.</source>
        <translation>提示：前面的步骤运行完后，服务器才会检查此项。</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 个不变</translation>
    </message>
    <message>
        <source>%1 to create</source>
        <translation>%1 个待创建</translation>
    </message>
    <message>
        <source>%1 to update</source>
        <translation>%1 个待更新</translation>
    </message>
    <message>
        <source>%1 to replace</source>
        <translation>%1 个待替换</translation>
    </message>
    <message>
        <source>%1 to recreate</source>
        <translation>%1 个待重建</translation>
    </message>
    <message>
        <source>%1 to delete</source>
        <translation>%1 个待删除</translation>
    </message>
    <message>
        <source>%1 invalid</source>
        <translation>%1 个无效</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>无需任何操作</translation>
    </message>
    <message>
        <source>There are no %1.</source>
        <translation>没有 %1。</translation>
    </message>
    <message>
        <source>There are no %1 in namespace %2.</source>
        <translation>命名空间 %2 中没有 %1。</translation>
    </message>
    <message>
        <source>A name cannot be combined with -l or -A.</source>
        <translation>名称不能与 -l 或 -A 同时使用。</translation>
    </message>
    <message>
        <source>To export, choose a format with -o: %1</source>
        <translation>要导出，请用 -o 选择格式：%1</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>OF</source>
        <translation>适用对象</translation>
    </message>
    <message>
        <source>WHAT IT DOES</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>%1 takes no name.</source>
        <translation>%1 不接受名称。</translation>
    </message>
    <message>
        <source>%1 takes the name of one %2.</source>
        <translation>%1 需要一个 %2 的名称。</translation>
    </message>
    <message>
        <source>%1 takes objects that are all of one kind, out of: %2</source>
        <translation>%1 需要同一类型的对象，类型可为：%2</translation>
    </message>
    <message>
        <source>There is no namespace %1.</source>
        <translation>没有命名空间 %1。</translation>
    </message>
    <message>
        <source>The claims of all namespaces are not visible to you, so this is about %1 alone.</source>
        <translation>你无法查看所有命名空间的申领，因此这里只涉及 %1。</translation>
    </message>
    <message>
        <source>There is no job “%1”.</source>
        <translation>没有作业“%1”。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE.</source>
        <translation>--set 的格式为 KEY=VALUE。</translation>
    </message>
    <message>
        <source>must be serviceaccount or application: Stowage never asks a metadata server</source>
        <translation>必须是 serviceaccount 或 application：Stowage 从不访问元数据服务器</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>为必填项</translation>
    </message>
    <message>
        <source>must be v1 or v1beta1</source>
        <translation>必须是 v1 或 v1beta1</translation>
    </message>
    <message>
        <source>cannot be combined with definition</source>
        <translation>不能与 definition 同时使用</translation>
    </message>
    <message>
        <source>Stowage downloads nothing. Save the file, and name its path</source>
        <translation>Stowage 不会下载任何内容。请保存该文件并指定其路径</translation>
    </message>
    <message>
        <source>must be strategic-merge or merge</source>
        <translation>必须是 strategic-merge 或 merge</translation>
    </message>
    <message>
        <source>must be yes or no</source>
        <translation>必须是 yes 或 no</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必须是文本</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>must be a map</source>
        <translation>必须是映射</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>differs from %1</source>
        <translation>与 %1 不一致</translation>
    </message>
    <message>
        <source>Stowage does not take this option.</source>
        <translation>Stowage 不接受此选项。</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>task “%1”</source>
        <translation>任务“%1”</translation>
    </message>
    <message>
        <source>expected one map of variables, not encrypted</source>
        <translation>应为一个未加密的变量映射</translation>
    </message>
    <message>
        <source>expected a list of tasks</source>
        <translation>应为任务列表</translation>
    </message>
    <message>
        <source>expected a task</source>
        <translation>应为任务</translation>
    </message>
    <message>
        <source>include_vars may have changed “%1”. Give it with -e</source>
        <translation>include_vars 可能已更改“%1”。请用 -e 提供它</translation>
    </message>
    <message>
        <source>“%1” is the result of a task, which only Ansible knows</source>
        <translation>“%1”是某个任务的结果，只有 Ansible 知道</translation>
    </message>
    <message>
        <source>“%1” comes from the task “%2”, which only Ansible can evaluate. Give it with -e</source>
        <translation>“%1”来自任务“%2”，只有 Ansible 能对其求值。请用 -e 提供它</translation>
    </message>
    <message>
        <source>write its options as a map, not as key=value</source>
        <translation>请将其选项写成映射，而不是 key=value</translation>
    </message>
    <message>
        <source>Skipped in %1, because only Ansible can run them: %2</source>
        <translation>%1 中的以下内容只有 Ansible 能运行，已跳过：%2</translation>
    </message>
    <message>
        <source>Stowage cannot evaluate “%1”: it resolves only plain references to variables</source>
        <translation>Stowage 无法对“%1”求值：它只解析简单的变量引用</translation>
    </message>
    <message>
        <source>a value is encrypted with Ansible Vault, which Stowage cannot read</source>
        <translation>有一个值用 Ansible Vault 加密，Stowage 无法读取</translation>
    </message>
    <message>
        <source>“%1” is not text, so it cannot stand inside a text</source>
        <translation>“%1”不是文本，因此不能嵌入文本中</translation>
    </message>
    <message>
        <source>“%1” refers to itself, or expands to too much</source>
        <translation>“%1”引用了自身，或展开后过大</translation>
    </message>
    <message>
        <source>“%1” has no value. Set it in vars, or with -e NAME=VALUE</source>
        <translation>“%1”没有值。请在 vars 中或用 -e NAME=VALUE 设置</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>%1 is left out, because the module cannot create an Autopilot cluster.</source>
        <translation>已略去 %1，因为该模块无法创建 Autopilot 集群。</translation>
    </message>
    <message>
        <source>The module creates and deletes, but cannot make most changes to %1.</source>
        <translation>该模块可以创建和删除，但对 %1 的大多数更改都无法完成。</translation>
    </message>
    <message>
        <source>%1 is left out, because it is to be deleted.</source>
        <translation>已略去 %1，因为它将被删除。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The secret values of %1 are left out.</source>
        <translation>已略去 %1 的机密值。</translation>
    </message>
    <message>
        <source>it exists already, so nothing was written</source>
        <translation>它已存在，因此未写入任何内容</translation>
    </message>
    <message>
        <source>These settings of %1 are not exported: %2</source>
        <translation>%1 的以下设置不会导出：%2</translation>
    </message>
    <message>
        <source>cannot read this folder</source>
        <translation>无法读取此文件夹</translation>
    </message>
    <message>
        <source>expected an object with apiVersion and kind</source>
        <translation>应为带有 apiVersion 和 kind 的对象</translation>
    </message>
    <message>
        <source>This is no manifest, which has apiVersion and kind, and no Ansible playbook or task file, which is a list. A file of Ansible variables goes with -e @FILE.</source>
        <translation>这既不是清单（应有 apiVersion 和 kind），也不是 Ansible playbook 或任务文件（应为列表）。Ansible 变量文件请用 -e @FILE 指定。</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 为必填项</translation>
    </message>
    <message>
        <source>%1 must be text; put it in quotes</source>
        <translation>%1 必须是文本；请加上引号</translation>
    </message>
    <message>
        <source>There are no objects in the input.</source>
        <translation>输入中没有对象。</translation>
    </message>
    <message>
        <source>These subfolders were not read: %1</source>
        <translation>未读取以下子文件夹：%1</translation>
    </message>
    <message>
        <source>Stowage reads state files of version 4, and version 1 of what “terraform show -json” prints.</source>
        <translation>Stowage 可读取版本 4 的状态文件，以及版本 1 的“terraform show -json”输出。</translation>
    </message>
    <message>
        <source>%1 is known only after Terraform has applied this plan.</source>
        <translation>%1 要在 Terraform 应用此计划之后才能确定。</translation>
    </message>
    <message>
        <source>Skipped, because they are not volumes, claims or classes: %1</source>
        <translation>以下内容不是卷、申领或存储类，已跳过：%1</translation>
    </message>
    <message>
        <source>This is a saved Terraform plan. Run “terraform show -json FILE &gt; plan.json”, and give Stowage plan.json.</source>
        <translation>这是已保存的 Terraform 计划。请运行“terraform show -json FILE &gt; plan.json”，再将 plan.json 交给 Stowage。</translation>
    </message>
    <message>
        <source>This is Terraform configuration, which only Terraform can evaluate. In its folder, run “terraform plan -out=plan &amp;&amp; terraform show -json plan &gt; plan.json”, and give Stowage plan.json.</source>
        <translation>这是 Terraform 配置，只有 Terraform 能对其求值。请在其文件夹中运行“terraform plan -out=plan &amp;&amp; terraform show -json plan &gt; plan.json”，再将 plan.json 交给 Stowage。</translation>
    </message>
    <message>
        <source>%1 is a manifest, because %2 cannot hold %3.</source>
        <translation>%1 以清单形式导出，因为 %2 无法容纳 %3。</translation>
    </message>
    <message>
        <source>An import cannot see the kubernetes.io keys of %1. To change one, take it out of ignore_changes.</source>
        <translation>导入时看不到 %1 的 kubernetes.io 键。要更改某个键，请将它从 ignore_changes 中移除。</translation>
    </message>
    <message>
        <source>The provider cannot send the empty class of %1. If it creates this claim, the default class applies.</source>
        <translation>Provider 无法发送 %1 的空存储类。如果由它创建此申领，将使用默认存储类。</translation>
    </message>
    <message>
        <source>You can close this page and return to Stowage.</source>
        <translation>你可以关闭此页面并返回 Stowage。</translation>
    </message>
    <message>
        <source>this is not the JSON file of an OAuth client of type “Desktop app”</source>
        <translation>这不是“桌面应用”类型的 OAuth 客户端的 JSON 文件</translation>
    </message>
    <message>
        <source>Google refused the sign-in: %1</source>
        <translation>Google 拒绝了登录：%1</translation>
    </message>
    <message>
        <source>private_key is not an unencrypted RSA key in PEM form</source>
        <translation>private_key 不是 PEM 格式的未加密 RSA 密钥</translation>
    </message>
    <message>
        <source>this is not a Google credential: it has no type</source>
        <translation>这不是 Google 凭据：其中没有 type</translation>
    </message>
    <message>
        <source>Stowage cannot use credentials of type %1</source>
        <translation>Stowage 无法使用 %1 类型的凭据</translation>
    </message>
    <message>
        <source>%1 is not one of Google&apos;s addresses, so nothing is sent there</source>
        <translation>%1 不是 Google 的地址，因此不会向其发送任何内容</translation>
    </message>
    <message>
        <source>Google service account</source>
        <translation>Google 服务账号</translation>
    </message>
    <message>
        <source>Google user</source>
        <translation>Google 用户</translation>
    </message>
    <message>
        <source>Google service account, impersonated</source>
        <translation>Google 服务账号（身份扮演）</translation>
    </message>
    <message>
        <source>Google access token</source>
        <translation>Google 访问令牌</translation>
    </message>
    <message>
        <source>The service account&apos;s key cannot sign.</source>
        <translation>该服务账号的密钥无法用于签名。</translation>
    </message>
    <message>
        <source>Google&apos;s sign-in service answers with HTTP status %1.</source>
        <translation>Google 的登录服务返回了 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>The key or login has expired or was revoked, or this computer&apos;s clock is wrong. Add the account again with new credentials.</source>
        <translation>密钥或登录已过期或被吊销，或者本机时钟不准。请用新凭据重新添加该账号。</translation>
    </message>
    <message>
        <source>Google&apos;s answer holds no access token.</source>
        <translation>Google 的响应中没有访问令牌。</translation>
    </message>
    <message>
        <source>The answer is not from Google&apos;s API (HTTP status %1).</source>
        <translation>该响应并非来自 Google 的 API（HTTP 状态码 %1）。</translation>
    </message>
    <message>
        <source>Enable %1 for project %2, in the Google Cloud console under APIs &amp; Services. It can take a few minutes to come into force.</source>
        <translation>请在 Google Cloud 控制台的“API 和服务”中为项目 %2 启用 %1。可能需要几分钟才能生效。</translation>
    </message>
    <message>
        <source>The account needs roles/serviceusage.serviceUsageConsumer on its quota project %1, or another project in GOOGLE_CLOUD_QUOTA_PROJECT.</source>
        <translation>该账号需要在其配额项目 %1 上拥有 roles/serviceusage.serviceUsageConsumer，或者在 GOOGLE_CLOUD_QUOTA_PROJECT 中指定其他项目。</translation>
    </message>
    <message>
        <source>Ask for more quota in the Google Cloud console under IAM &amp; Admin, Quotas; or use less, or try later.</source>
        <translation>请在 Google Cloud 控制台的“IAM 和管理”&gt;“配额”中申请更多配额；或减少用量，或稍后再试。</translation>
    </message>
    <message>
        <source>Check the project&apos;s ID, and ask its owner for a role with that permission. Managing clusters takes roles/container.admin and roles/iam.serviceAccountUser.</source>
        <translation>请检查项目 ID，并向项目所有者申请具有该权限的角色。管理集群需要 roles/container.admin 和 roles/iam.serviceAccountUser。</translation>
    </message>
    <message>
        <source>The list %1 does not end.</source>
        <translation>列表 %1 始终没有结束。</translation>
    </message>
    <message>
        <source>must be up to %1 lowercase letters, digits and hyphens, starting with a letter and not ending in a hyphen</source>
        <translation>必须由最多 %1 个小写字母、数字和连字符组成，以字母开头且不以连字符结尾</translation>
    </message>
    <message>
        <source>must be a whole number, 0 or more</source>
        <translation>必须是大于或等于 0 的整数</translation>
    </message>
    <message>
        <source>cannot be combined with preemptible</source>
        <translation>不能与 preemptible 同时使用</translation>
    </message>
    <message>
        <source>each needs an effect: NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE</source>
        <translation>每一项都需要 effect：NO_SCHEDULE、PREFER_NO_SCHEDULE 或 NO_EXECUTE</translation>
    </message>
    <message>
        <source>must be at least 10</source>
        <translation>不得小于 10</translation>
    </message>
    <message>
        <source>must not be less than the minimum</source>
        <translation>不得小于最小值</translation>
    </message>
    <message>
        <source>must be the ID of a project, such as acme-shop</source>
        <translation>必须是项目的 ID，如 acme-shop</translation>
    </message>
    <message>
        <source>must be a region or a zone, such as us-central1 or us-central1-a</source>
        <translation>必须是区域或可用区，如 us-central1 或 us-central1-a</translation>
    </message>
    <message>
        <source>an Autopilot cluster needs a region, not a zone</source>
        <translation>Autopilot 集群需要区域，而不是可用区</translation>
    </message>
    <message>
        <source>a Standard cluster needs at least one node pool</source>
        <translation>Standard 集群至少需要一个节点池</translation>
    </message>
    <message>
        <source>cannot be combined with ipAllocationPolicy.clusterIpv4CidrBlock</source>
        <translation>不能与 ipAllocationPolicy.clusterIpv4CidrBlock 同时使用</translation>
    </message>
    <message>
        <source>the key “%1” must be lowercase letters, digits, _ and -, starting with a letter</source>
        <translation>键“%1”必须由小写字母、数字、_ 和 - 组成，并以字母开头</translation>
    </message>
    <message>
        <source>must be different zones of %1</source>
        <translation>必须是 %1 中互不相同的可用区</translation>
    </message>
    <message>
        <source>another pool has this name</source>
        <translation>另一个节点池已使用此名称</translation>
    </message>
    <message>
        <source>The address “%1” must start with https://</source>
        <translation>地址“%1”必须以 https:// 开头</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 per zone, %2 in total</source>
        <translation>每个可用区 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>%1, autoscaling up to %2</source>
        <translation>%1，最多自动扩容到 %2 个</translation>
    </message>
    <message>
        <source>“%1” is not a version number in quotes, so it stays at %2.</source>
        <translation>“%1”不是带引号的版本号，因此版本保持为 %2。</translation>
    </message>
    <message>
        <source>It stays at %1, which is newer than %2: Stowage never downgrades.</source>
        <translation>版本保持为 %1，它比 %2 更新：Stowage 从不降级。</translation>
    </message>
    <message>
        <source>is fixed at creation, and Stowage never recreates a cluster or pool by itself</source>
        <translation>创建后不可更改，且 Stowage 绝不会自行重建集群或节点池</translation>
    </message>
    <message>
        <source>is not a field that Stowage can change after creation</source>
        <translation>不是 Stowage 能在创建后更改的字段</translation>
    </message>
    <message>
        <source>can be changed, but not unset</source>
        <translation>可以更改，但不能取消设置</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime. Plan again to see the present state.</source>
        <translation>%1 在此期间已发生变化。请重新生成计划以查看当前状态。</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>It was deleted, and another one has its name now.</source>
        <translation>它已被删除，其名称现在属于另一个对象。</translation>
    </message>
    <message>
        <source>It exists already.</source>
        <translation>它已存在。</translation>
    </message>
    <message>
        <source>Waiting for another operation to end: %1</source>
        <translation>正在等待另一个操作结束：%1</translation>
    </message>
    <message>
        <source>It does not exist at the moment.</source>
        <translation>它目前不存在。</translation>
    </message>
    <message>
        <source>Its status is %1 at the moment.</source>
        <translation>它目前的状态为 %1。</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>GKE at %1</source>
        <translation>位于 %1 的 GKE</translation>
    </message>
    <message>
        <source>Deleting pool %1 deletes its nodes, with their boot disks and local SSDs. Their pods are evicted.</source>
        <translation>删除节点池 %1 会删除其节点，连同节点的启动磁盘和本地 SSD。节点上的 Pod 会被驱逐。</translation>
    </message>
    <message>
        <source>This can remove or replace nodes of pool %1, which erases their local SSDs.</source>
        <translation>这可能会移除或替换节点池 %1 的节点，从而擦除它们的本地 SSD。</translation>
    </message>
    <message>
        <source>GKE replaces the nodes of %1 one by one, and restarts their pods.</source>
        <translation>GKE 会逐个替换 %1 的节点，并重启其上的 Pod。</translation>
    </message>
    <message>
        <source>The autoscaler may change the size of %1 again.</source>
        <translation>自动扩缩器可能会再次更改 %1 的大小。</translation>
    </message>
    <message>
        <source>Pool %1 (%2): %3.</source>
        <translation>节点池 %1（%2）：%3。</translation>
    </message>
    <message>
        <source>An upgrade cannot be undone. The Kubernetes API of a zonal cluster is away while it lasts.</source>
        <translation>升级无法撤销。升级期间，可用区级集群的 Kubernetes API 不可用。</translation>
    </message>
    <message>
        <source>An upgrade cannot be undone.</source>
        <translation>升级无法撤销。</translation>
    </message>
    <message>
        <source>GKE upgrades a control plane by one minor version at a time.</source>
        <translation>GKE 每次只能将控制平面升级一个次要版本。</translation>
    </message>
    <message>
        <source>GKE does not offer %1 here. It offers: %2</source>
        <translation>GKE 在此处不提供 %1。可选的有：%2</translation>
    </message>
    <message>
        <source>Its cluster does not exist.</source>
        <translation>它的集群不存在。</translation>
    </message>
    <message>
        <source>There is no cluster %1 in %2, but there is one in %3.</source>
        <translation>%2 中没有集群 %1，但 %3 中有。</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>它正在被删除。</translation>
    </message>
    <message>
        <source>It exists, but GKE reports it as failed. Delete it and create it again.</source>
        <translation>它已存在，但 GKE 报告其处于失败状态。请删除后重新创建。</translation>
    </message>
    <message>
        <source>GKE is still creating it.</source>
        <translation>GKE 仍在创建它。</translation>
    </message>
    <message>
        <source>nodes cannot be newer than their control plane, %1</source>
        <translation>节点的版本不能高于其控制平面（%1）</translation>
    </message>
    <message>
        <source>This plan deletes its cluster.</source>
        <translation>此计划会删除它的集群。</translation>
    </message>
    <message>
        <source>This pool is ignored: Autopilot manages the nodes itself.</source>
        <translation>此节点池会被忽略：Autopilot 自行管理节点。</translation>
    </message>
    <message>
        <source>unknown field.</source>
        <translation>未知字段。</translation>
    </message>
    <message>
        <source>must be text; put it in quotes</source>
        <translation>必须是文本；请加上引号</translation>
    </message>
    <message>
        <source>must be Cluster or NodePool</source>
        <translation>必须是 Cluster 或 NodePool</translation>
    </message>
    <message>
        <source>A GKE cluster or pool can be present or absent, but not replaced.</source>
        <translation>GKE 集群或节点池的状态可以是 present 或 absent，但不能是 replaced。</translation>
    </message>
    <message>
        <source>differs from metadata.name</source>
        <translation>与 metadata.name 不一致</translation>
    </message>
    <message>
        <source>cannot be combined with nodeConfig or initialNodeCount</source>
        <translation>不能与 nodeConfig 或 initialNodeCount 同时使用</translation>
    </message>
    <message>
        <source>differs from metadata.location</source>
        <translation>与 metadata.location 不一致</translation>
    </message>
    <message>
        <source>The user name and password of masterAuth are left out: GKE has refused them since 1.19.</source>
        <translation>已略去 masterAuth 的用户名和密码：GKE 自 1.19 起拒绝它们。</translation>
    </message>
    <message>
        <source>%1 ended with GKE 1.15, so %1/kubernetes takes its place.</source>
        <translation>%1 已随 GKE 1.15 停用，因此改用 %1/kubernetes。</translation>
    </message>
    <message>
        <source>It is to be both present and absent. Apply the two separately.</source>
        <translation>它被同时要求为 present 和 absent。请分别应用这两项。</translation>
    </message>
    <message>
        <source>two pools are named %1</source>
        <translation>有两个节点池都名为 %1</translation>
    </message>
    <message>
        <source>unknown field</source>
        <translation>未知字段</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>应为 %1</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not the list that we asked for: %1</source>
        <translation>服务器的响应不是所请求的列表：%1</translation>
    </message>
    <message>
        <source>The server does not accept these credentials. They may have expired.</source>
        <translation>服务器不接受这些凭据。它们可能已过期。</translation>
    </message>
    <message>
        <source>The server answered %1 with HTTP status %2.</source>
        <translation>服务器对 %1 返回了 HTTP 状态码 %2。</translation>
    </message>
    <message>
        <source>The server&apos;s answer</source>
        <translation>服务器的响应</translation>
    </message>
    <message>
        <source>The server has no kind “%1”.</source>
        <translation>服务器没有类型“%1”。</translation>
    </message>
    <message>
        <source>The API %1 is not answering.</source>
        <translation>API %1 没有响应。</translation>
    </message>
    <message>
        <source>The server has no %1 in %2. It has one in %3.</source>
        <translation>服务器的 %2 中没有 %1，但 %3 中有。</translation>
    </message>
    <message>
        <source>The server has no kind %1 in %2.</source>
        <translation>服务器的 %2 中没有类型 %1。</translation>
    </message>
    <message>
        <source>%1 answers, but not like a Kubernetes API server.</source>
        <translation>%1 有响应，但不像是 Kubernetes API 服务器。</translation>
    </message>
    <message>
        <source>The cached list of kinds is damaged.</source>
        <translation>缓存的类型列表已损坏。</translation>
    </message>
    <message>
        <source>The columns have changed.</source>
        <translation>列已发生变化。</translation>
    </message>
    <message numerus="yes">
        <source>Gave up after %n minute(s) of waiting until %1.</source>
        <translation>
            <numerusform>等待 %n 分钟后放弃，未能等到：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has not accepted its names after a minute.</source>
        <translation>一分钟后服务器仍未接受它的名称。</translation>
    </message>
    <message>
        <source>is not a valid name</source>
        <translation>不是有效的名称</translation>
    </message>
    <message>
        <source>%1 is given more than once. The last one counts.</source>
        <translation>%1 出现了多次，以最后一次为准。</translation>
    </message>
    <message>
        <source>It no longer exists.</source>
        <translation>它已不存在。</translation>
    </message>
    <message>
        <source>The old object is still being deleted. Try again when it is gone.</source>
        <translation>旧对象仍在删除中。请等它消失后重试。</translation>
    </message>
    <message>
        <source>an object of this name already exists</source>
        <translation>已存在同名对象</translation>
    </message>
    <message>
        <source>It was deleted, and another object now has its name.</source>
        <translation>它已被删除，其名称现在属于另一个对象。</translation>
    </message>
    <message>
        <source>fixed at creation, so it cannot change</source>
        <translation>创建时已固定，无法更改</translation>
    </message>
    <message>
        <source>someone else has changed this in the meantime</source>
        <translation>其他人在此期间更改了此项</translation>
    </message>
    <message>
        <source>%1 has changed since it was created, and that goes too: %2</source>
        <translation>%1 在创建后有过更改，这些更改也会一并丢失：%2</translation>
    </message>
    <message>
        <source>%1 is already being deleted.</source>
        <translation>%1 已在删除中。</translation>
    </message>
    <message>
        <source>%1 is already being deleted, and waits for %2.</source>
        <translation>%1 已在删除中，正在等待 %2。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>The server warns about %1: %2</source>
        <translation>服务器对 %1 发出警告：%2</translation>
    </message>
    <message>
        <source>Overwrites %1 of %2, which was last set by hand in Stowage (the manager “%3”).</source>
        <translation>将覆盖 %2 的 %1，它上次是在 Stowage 中手动设置的（管理器“%3”）。</translation>
    </message>
    <message>
        <source>Takes over %1 of %2 from the manager “%3”, which may change it back.</source>
        <translation>将从管理器“%3”接管 %2 的 %1，该管理器可能会把它改回去。</translation>
    </message>
    <message>
        <source>%1 cannot go yet, and the plan will wait for it. %2</source>
        <translation>%1 暂时还无法删除，计划会等待它。%2</translation>
    </message>
    <message>
        <source>It cannot change in place.</source>
        <translation>它无法原地更改。</translation>
    </message>
    <message>
        <source>%1 keeps %2, which kubectl applied earlier and this manifest does not name. The state “replaced” removes such fields.</source>
        <translation>%1 会保留 %2，这些字段是 kubectl 之前应用的，而此清单中没有。状态“replaced”会移除此类字段。</translation>
    </message>
    <message>
        <source>&lt;redacted, different&gt;</source>
        <translation>&lt;已隐去，不同&gt;</translation>
    </message>
    <message>
        <source>This copies the definition, and none of the data.</source>
        <translation>这只复制定义，不复制任何数据。</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>migrated to CSI</source>
        <translation>已迁移到 CSI</translation>
    </message>
    <message>
        <source>driver removed</source>
        <translation>驱动已移除</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Its successor is %1.</source>
        <translation>它已由 %1 取代。</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加项</translation>
    </message>
    <message>
        <source>Add entry…</source>
        <translation>添加条目…</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>添加字段…</translation>
    </message>
    <message>
        <source>Open this %1</source>
        <translation>打开此 %1</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Edit as several lines…</source>
        <translation>以多行方式编辑…</translation>
    </message>
    <message>
        <source>Edit as YAML…</source>
        <translation>以 YAML 编辑…</translation>
    </message>
    <message>
        <source>Load from a file…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>Set to empty</source>
        <translation>设为空</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Recreate</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, decimal %2</source>
        <translation>%1，十进制 %2</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>not set: %1</source>
        <translation>未设置：%1</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>an object must be a map of fields</source>
        <translation>对象必须是字段的映射</translation>
    </message>
    <message>
        <source>%1 must stay %2</source>
        <translation>%1 必须保持为 %2</translation>
    </message>
    <message>
        <source>%1 has no hidden value. To move one, change this back and reveal the secrets first</source>
        <translation>%1 没有隐藏的值。要移动隐藏的值，请先改回此处并显示机密</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>正在创建…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>已降级</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>节点池</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>Release channel</source>
        <translation>发布渠道</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Pod range</source>
        <translation>Pod 地址范围</translation>
    </message>
    <message>
        <source>Service range</source>
        <translation>Service 地址范围</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>到期时间</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>GKE&apos;s default</source>
        <translation>GKE 的默认值</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Google manages the nodes; otherwise Standard</source>
        <translation>由 Google 管理节点；否则为 Standard</translation>
    </message>
    <message>
        <source>Region or zone</source>
        <translation>区域或可用区</translation>
    </message>
    <message>
        <source>Node zones</source>
        <translation>节点可用区</translation>
    </message>
    <message>
        <source>Its zone, or three of its region</source>
        <translation>其所在可用区，或其区域中的三个可用区</translation>
    </message>
    <message>
        <source>The channel&apos;s default</source>
        <translation>该渠道的默认值</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Subnetwork</source>
        <translation>子网</translation>
    </message>
    <message>
        <source>10.4.0.0/14, or a size such as /14</source>
        <translation>10.4.0.0/14，或 /14 这样的大小</translation>
    </message>
    <message>
        <source>Private nodes</source>
        <translation>专用节点</translation>
    </message>
    <message>
        <source>No public addresses</source>
        <translation>没有公网地址</translation>
    </message>
    <message>
        <source>Private endpoint</source>
        <translation>专用端点</translation>
    </message>
    <message>
        <source>The API server answers only inside the network</source>
        <translation>API 服务器仅在网络内部响应</translation>
    </message>
    <message>
        <source>Authorised networks</source>
        <translation>已授权的网络</translation>
    </message>
    <message>
        <source>Any address; or 203.0.113.0/24, …</source>
        <translation>任意地址；或 203.0.113.0/24, …</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>日志记录</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Workload Identity pool</source>
        <translation>Workload Identity 池</translation>
    </message>
    <message>
        <source>Off, except in Autopilot</source>
        <translation>关闭（Autopilot 除外）</translation>
    </message>
    <message>
        <source>HTTP load balancing</source>
        <translation>HTTP 负载均衡</translation>
    </message>
    <message>
        <source>Pod autoscaling</source>
        <translation>Pod 自动扩缩</translation>
    </message>
    <message>
        <source>Persistent Disk driver</source>
        <translation>Persistent Disk 驱动</translation>
    </message>
    <message>
        <source>Filestore driver</source>
        <translation>Filestore 驱动</translation>
    </message>
    <message>
        <source>Cloud Storage FUSE driver</source>
        <translation>Cloud Storage FUSE 驱动</translation>
    </message>
    <message>
        <source>Pool name</source>
        <translation>节点池名称</translation>
    </message>
    <message>
        <source>Nodes per zone</source>
        <translation>每个可用区的节点数</translation>
    </message>
    <message>
        <source>Autoscaling</source>
        <translation>自动扩缩</translation>
    </message>
    <message>
        <source>Fewest per zone</source>
        <translation>每个可用区最少</translation>
    </message>
    <message>
        <source>Most per zone</source>
        <translation>每个可用区最多</translation>
    </message>
    <message>
        <source>Machine type</source>
        <translation>机器类型</translation>
    </message>
    <message>
        <source>Disk size in GB</source>
        <translation>磁盘大小（GB）</translation>
    </message>
    <message>
        <source>Disk type</source>
        <translation>磁盘类型</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Local SSDs</source>
        <translation>本地 SSD</translation>
    </message>
    <message>
        <source>Spot machines</source>
        <translation>Spot 虚拟机</translation>
    </message>
    <message>
        <source>Preemptible machines</source>
        <translation>抢占式虚拟机</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>服务账号</translation>
    </message>
    <message>
        <source>Compute Engine&apos;s default</source>
        <translation>Compute Engine 的默认值</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>访问范围</translation>
    </message>
    <message>
        <source>The same as gcloud&apos;s</source>
        <translation>与 gcloud 相同</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Node labels</source>
        <translation>节点标签</translation>
    </message>
    <message>
        <source>Network tags</source>
        <translation>网络标记</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>%1 of pool “%2”: %3</source>
        <translation>节点池“%2”的“%1”：%3</translation>
    </message>
    <message>
        <source>The workloads that use it</source>
        <translation>使用它的工作负载</translation>
    </message>
    <message>
        <source>As its kubelet reports it</source>
        <translation>以其 kubelet 的报告为准</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>卷申领</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>需关注</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>no pod</source>
        <translation>无 Pod</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>无存储类</translation>
    </message>
    <message>
        <source>no class of this name</source>
        <translation>没有此名称的存储类</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>对你不可见</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>expandable</source>
        <translation>可扩容</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>已挂接</translation>
    </message>
    <message>
        <source>Attaching</source>
        <translation>挂接中</translation>
    </message>
    <message>
        <source>node is dead</source>
        <translation>节点已宕机</translation>
    </message>
    <message>
        <source>Without a claim</source>
        <translation>无申领</translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n 个卷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n 个申领</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needing attention</source>
        <translation>%1 个需要关注</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>no workload</source>
        <translation>无工作负载</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Cluster overview</source>
        <translation>集群概览</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm Release</translation>
    </message>
    <message>
        <source>Many clusters</source>
        <translation>多集群</translation>
    </message>
    <message>
        <source>scaled to 0</source>
        <translation>已缩容到 0</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1 / %2 就绪</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>There may be more</source>
        <translation>可能还有更多</translation>
    </message>
    <message>
        <source>Not visible to you, or too many to search: %1</source>
        <translation>对你不可见，或数量太多无法搜索：%1</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>属主</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>拥有</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>The server does not speak WebSocket.</source>
        <translation>服务器不支持 WebSocket。</translation>
    </message>
    <message>
        <source>The server sent a message larger than %1 MiB.</source>
        <translation>服务器发送的消息超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Stowage cannot use an https:// proxy. It can use http:// and socks5:// proxies.</source>
        <translation>Stowage 无法使用 https:// 代理，可以使用 http:// 和 socks5:// 代理。</translation>
    </message>
    <message>
        <source>The proxy&apos;s address must be http://HOST:PORT or socks5://HOST:PORT.</source>
        <translation>代理地址必须是 http://HOST:PORT 或 socks5://HOST:PORT。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate expired on %1. Have it renewed, or check this computer&apos;s clock.</source>
        <translation>服务器证书已于 %1 过期。请安排续期，或检查本机时钟。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is valid only from %1. Check this computer&apos;s clock.</source>
        <translation>服务器证书从 %1 起才生效。请检查本机时钟。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name: %1. Use one of those in the address, or as tls-server-name.</source>
        <translation>服务器证书是为其他主机名签发的：%1。请在地址中使用其中之一，或将其设为 tls-server-name。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is signed by “%1”, which is not the authority that this connection trusts. Get the cluster&apos;s current CA certificate.</source>
        <translation>服务器证书由“%1”签发，而它不是此连接信任的颁发机构。请获取集群当前的 CA 证书。</translation>
    </message>
    <message>
        <source>That job has been resumed already.</source>
        <translation>该作业已经被继续执行过了。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Interrupted, dealt with</source>
        <translation>已中断，已处理</translation>
    </message>
    <message>
        <source>Interrupted, resumed</source>
        <translation>已中断，已继续</translation>
    </message>
    <message>
        <source>The history has no entry %1.</source>
        <translation>历史中没有条目 %1。</translation>
    </message>
    <message>
        <source>cannot lock this folder</source>
        <translation>无法锁定此文件夹</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>结果未知</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>That plan is still running.</source>
        <translation>该计划仍在运行。</translation>
    </message>
    <message>
        <source>The old value of %1 in %2 cannot be brought back: the history keeps no secrets.</source>
        <translation>%2 中 %1 的旧值无法恢复：历史不保存机密。</translation>
    </message>
    <message>
        <source>%1 keeps its policy Retain.</source>
        <translation>%1 保留其 Retain 策略。</translation>
    </message>
    <message>
        <source>%1 cannot be brought back: the history keeps no secrets.</source>
        <translation>%1 无法恢复：历史不保存机密。</translation>
    </message>
    <message>
        <source>%1 comes back new and empty, with the same settings. Check its node counts.</source>
        <translation>%1 会以相同设置重新创建，但是全新且为空的。请检查其节点数。</translation>
    </message>
    <message>
        <source>%1 comes back as a new object. What the cluster deleted along with it does not.</source>
        <translation>%1 会作为新对象恢复。集群随它一起删除的内容不会恢复。</translation>
    </message>
    <message>
        <source>The upgrade of %1 cannot be undone.</source>
        <translation>%1 的升级无法撤销。</translation>
    </message>
    <message>
        <source>The earlier size of %1 is not known.</source>
        <translation>%1 之前的大小未知。</translation>
    </message>
    <message>
        <source>That job is finished.</source>
        <translation>该作业已完成。</translation>
    </message>
    <message>
        <source>Undo cannot take this job back.</source>
        <translation>此作业无法撤销。</translation>
    </message>
    <message>
        <source>The data of %1 cannot be brought back.</source>
        <translation>%1 的数据无法恢复。</translation>
    </message>
    <message>
        <source>That plan left no recreation unfinished.</source>
        <translation>该计划没有未完成的重建。</translation>
    </message>
    <message>
        <source>The control plane&apos;s version. A newer one upgrades it.</source>
        <translation>控制平面的版本。改为更新的版本会触发升级。</translation>
    </message>
    <message>
        <source>Nodes in each zone. Another number resizes the pool.</source>
        <translation>每个可用区的节点数。更改此数值会调整节点池大小。</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>任选其一</translation>
    </message>
    <message>
        <source>is not a parameter of %1.</source>
        <translation>不是 %1 的参数。</translation>
    </message>
    <message>
        <source>must be a map of fields</source>
        <translation>必须是字段的映射</translation>
    </message>
    <message>
        <source>must be text; in YAML, put it in quotes</source>
        <translation>必须是文本；在 YAML 中请加上引号</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a whole number or text</source>
        <translation>必须是整数或文本</translation>
    </message>
    <message>
        <source>must be a quantity, such as 10Gi or 500m</source>
        <translation>必须是数量值，如 10Gi 或 500m</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>不得小于 %1</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>不得大于 %1</translation>
    </message>
    <message>
        <source>must have a length of at least %1</source>
        <translation>长度不得小于 %1</translation>
    </message>
    <message>
        <source>must have a length of at most %1</source>
        <translation>长度不得大于 %1</translation>
    </message>
    <message>
        <source>has too few items; the minimum is %1</source>
        <translation>项数太少；至少为 %1</translation>
    </message>
    <message>
        <source>has too many items; the maximum is %1</source>
        <translation>项数太多；最多为 %1</translation>
    </message>
    <message>
        <source>must be a time, such as 2030-01-31T12:00:00Z</source>
        <translation>必须是时间，如 2030-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>must match %1</source>
        <translation>必须匹配 %1</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是%1</translation>
    </message>
    <message>
        <source>cannot be set together with %1</source>
        <translation>不能与 %1 同时设置</translation>
    </message>
    <message>
        <source>is not a known field.</source>
        <translation>不是已知字段。</translation>
    </message>
    <message>
        <source>%1 is deprecated since Kubernetes %2.</source>
        <translation>%1 自 Kubernetes %2 起已弃用。</translation>
    </message>
    <message>
        <source>Since Kubernetes %2, %1 volumes work only through the CSI driver %3.</source>
        <translation>自 Kubernetes %2 起，%1 卷只能通过 CSI 驱动 %3 使用。</translation>
    </message>
    <message>
        <source>Kubernetes %2 removed the %1 driver, so this volume cannot be mounted.</source>
        <translation>Kubernetes %2 移除了 %1 驱动，因此无法挂载此卷。</translation>
    </message>
    <message>
        <source>Use the CSI driver %1.</source>
        <translation>请使用 CSI 驱动 %1。</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1，最大 %2</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1，最小 %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 到 %3</translation>
    </message>
    <message>
        <source>free-form</source>
        <translation>自由格式</translation>
    </message>
    <message>
        <source>map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>group of fields</source>
        <translation>字段组</translation>
    </message>
    <message>
        <source>list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>bytes, stored as base64</source>
        <translation>字节，以 base64 存储</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>file mode, in octal</source>
        <translation>文件权限模式，八进制</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>whole number or text</source>
        <translation>整数或文本</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>数量值</translation>
    </message>
    <message>
        <source>It would bind to the volume %1 (%2).</source>
        <translation>它将绑定到卷 %1（%2）。</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>该卷不存在</translation>
    </message>
    <message>
        <source>It would stay Pending. It names the volume %1, but %2.</source>
        <translation>它将保持 Pending。它指定了卷 %1，但%2。</translation>
    </message>
    <message>
        <source>it asks for no class</source>
        <translation>它未请求存储类</translation>
    </message>
    <message>
        <source>there is no default class</source>
        <translation>没有默认存储类</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>没有存储类 %1</translation>
    </message>
    <message>
        <source>the class %1 provisions none</source>
        <translation>存储类 %1 不制备卷</translation>
    </message>
    <message>
        <source>a claim with a selector is not provisioned</source>
        <translation>不会为带选择算符的申领制备卷</translation>
    </message>
    <message>
        <source>It would stay Pending: no free volume fits, and %1.</source>
        <translation>它将保持 Pending：没有合适的空闲卷，而且%1。</translation>
    </message>
    <message>
        <source>Once a pod uses it, the class %1 would provision a volume with %2.</source>
        <translation>一旦有 Pod 使用它，存储类 %1 就会用 %2 制备一个卷。</translation>
    </message>
    <message>
        <source>The class %1 would provision a volume with %2.</source>
        <translation>存储类 %1 将用 %2 制备一个卷。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>it is %1, and still remembers the deleted claim %2</source>
        <translation>该卷处于 %1 状态，且仍记着已删除的申领 %2</translation>
    </message>
    <message>
        <source>it belongs to the claim %1</source>
        <translation>该卷属于申领 %1</translation>
    </message>
    <message>
        <source>it is being deleted</source>
        <translation>该卷正在被删除</translation>
    </message>
    <message>
        <source>it holds only %1 where the claim asks for %2</source>
        <translation>该卷容量只有 %1，而申领请求的是 %2</translation>
    </message>
    <message>
        <source>it offers %1 where the claim asks for %2</source>
        <translation>该卷提供 %1，而申领请求的是 %2</translation>
    </message>
    <message>
        <source>its volume mode is %1 where the claim asks for %2</source>
        <translation>该卷的卷模式为 %1，而申领请求的是 %2</translation>
    </message>
    <message>
        <source>its attributes class is %1 where the claim asks for %2</source>
        <translation>该卷的卷属性类为 %1，而申领请求的是 %2</translation>
    </message>
    <message>
        <source>its class is %1 where the claim asks for %2</source>
        <translation>该卷的存储类为 %1，而申领请求的是 %2</translation>
    </message>
    <message>
        <source>its labels are %1 where the claim selects %2</source>
        <translation>该卷的标签为 %1，而申领选择的是 %2</translation>
    </message>
    <message>
        <source>Once a pod uses it, it would bind to a free volume that suits the pod&apos;s node, such as %1 (%2).</source>
        <translation>一旦有 Pod 使用它，它就会绑定到适合该 Pod 所在节点的空闲卷，如 %1（%2）。</translation>
    </message>
    <message>
        <source>It would bind to the volume %1 (%2), or to another that suits as well.</source>
        <translation>它将绑定到卷 %1（%2），或另一个同样合适的卷。</translation>
    </message>
    <message>
        <source>%1, growing to %2</source>
        <translation>%1，正在扩容到 %2</translation>
    </message>
    <message>
        <source>Volume %1 is bound, so it stays Terminating until its claim %2 is deleted. To free a volume, delete the claim.</source>
        <translation>卷 %1 已绑定，因此在其申领 %2 被删除之前会一直处于 Terminating。要释放卷，请删除申领。</translation>
    </message>
    <message>
        <source>Editing the capacity of the bound volume %1 resizes no disk, and keeps a later expansion from happening. Raise the request of its claim %2 instead.</source>
        <translation>编辑已绑定卷 %1 的容量不会调整磁盘大小，还会妨碍以后的扩容。请改为提高其申领 %2 的请求量。</translation>
    </message>
    <message>
        <source>Volume %1 is bound to %2. Changing its claim reference can hand its data to another claim.</source>
        <translation>卷 %1 已绑定到 %2。更改其申领引用可能会把它的数据交给另一个申领。</translation>
    </message>
    <message>
        <source>From now on, deleting the claim %1 erases volume %2.</source>
        <translation>从现在起，删除申领 %1 会擦除卷 %2。</translation>
    </message>
    <message>
        <source>Removing the finalizer %1 lets %2 be deleted while it is in use, or before its disk is dealt with.</source>
        <translation>移除终结器 %1 后，%2 可能在仍被使用时，或在其磁盘得到处理之前就被删除。</translation>
    </message>
    <message>
        <source>The history keeps no secrets, so undo cannot bring %1 back.</source>
        <translation>历史不保存机密，因此撤销无法恢复 %1。</translation>
    </message>
    <message>
        <source>Class %1 cannot change in place, so it is deleted and created again. Its existing volumes keep their present settings.</source>
        <translation>存储类 %1 无法原地更改，因此会被删除并重新创建。它现有的卷保持当前设置。</translation>
    </message>
    <message>
        <source>Volume %1 cannot change in place, so it is deleted and created again.</source>
        <translation>卷 %1 无法原地更改，因此会被删除并重新创建。</translation>
    </message>
    <message>
        <source>%1 is the default class. Without a default, claims that name no class stay Pending.</source>
        <translation>%1 是默认存储类。没有默认存储类时，未指定存储类的申领会一直处于 Pending。</translation>
    </message>
    <message>
        <source>Deleting namespace %1 deletes everything in it.</source>
        <translation>删除命名空间 %1 会删除其中的所有内容。</translation>
    </message>
    <message>
        <source>Deleting the definition %1 deletes all objects of its kind.</source>
        <translation>删除定义 %1 会删除该类型的所有对象。</translation>
    </message>
    <message>
        <source>That is: %1.</source>
        <translation>即：%1。</translation>
    </message>
    <message>
        <source>Some of it is not visible to you.</source>
        <translation>其中部分内容对你不可见。</translation>
    </message>
    <message>
        <source>Another class may stay the default too: %1</source>
        <translation>可能还有另一个存储类仍是默认存储类：%1</translation>
    </message>
    <message>
        <source>This plan makes several classes the default. Kubernetes then uses the newest.</source>
        <translation>此计划会将多个存储类设为默认。届时 Kubernetes 会使用最新的那个。</translation>
    </message>
    <message>
        <source>Class %1 has become the default since the review. Plan again to clear it.</source>
        <translation>存储类 %1 在审阅之后成为了默认存储类。请重新生成计划以取消其默认标记。</translation>
    </message>
    <message>
        <source>In the class %1, %2 %3</source>
        <translation>在存储类 %1 中，%2 %3</translation>
    </message>
    <message>
        <source>The size of %1 is %2, which is less than a megabyte. Is its unit missing or wrong?</source>
        <translation>%1 的大小为 %2，不足一兆字节。是否漏写或写错了单位？</translation>
    </message>
    <message>
        <source>Volume %1, with reclaim policy %2, already uses this disk. Both would hold the same data, and erasing one erases both.</source>
        <translation>卷 %1（回收策略为 %2）已在使用此磁盘。两者将持有相同的数据，擦除其中一个就会同时擦除两个。</translation>
    </message>
    <message>
        <source>Volume %1: %2</source>
        <translation>卷 %1：%2</translation>
    </message>
    <message>
        <source>It is %1, and must be Released.</source>
        <translation>它处于 %1 状态，但必须是 Released。</translation>
    </message>
    <message>
        <source>it is not Pending</source>
        <translation>它不处于 Pending 状态</translation>
    </message>
    <message>
        <source>it names the volume %1</source>
        <translation>它指定了卷 %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，并且</translation>
    </message>
    <message>
        <source>The claim %1 exists and cannot take the volume: %2.</source>
        <translation>申领 %1 已存在，且无法使用该卷：%2。</translation>
    </message>
    <message>
        <source>Rebind %1 to %2</source>
        <translation>将 %1 重新绑定到 %2</translation>
    </message>
    <message>
        <source>To release the volume again, delete the claim; its policy is Retain.</source>
        <translation>要再次释放该卷，请删除申领；该卷的策略为 Retain。</translation>
    </message>
    <message>
        <source>%1 has the volume</source>
        <translation>%1 获得该卷</translation>
    </message>
    <message>
        <source>%1 names this claim, and cannot start pods until it names the new one.</source>
        <translation>%1 指定了此申领，在改为指定新申领之前无法启动 Pod。</translation>
    </message>
    <message>
        <source>This claim belongs to %1. When that scales up again, it gets a new, empty one.</source>
        <translation>此申领属于 %1。后者再次扩容时，会得到一个新的空申领。</translation>
    </message>
    <message>
        <source>Give another name or another namespace.</source>
        <translation>请指定其他名称或其他命名空间。</translation>
    </message>
    <message>
        <source>The pod %1 has ended, but still holds this claim. Delete it first.</source>
        <translation>Pod %1 已结束，但仍占用此申领。请先删除该 Pod。</translation>
    </message>
    <message>
        <source>The pod %1 uses this claim. Stop it first, and point its workload at the new claim afterwards.</source>
        <translation>Pod %1 正在使用此申领。请先停止它，之后再让其工作负载指向新申领。</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 移动到 %2</translation>
    </message>
    <message>
        <source>Finish it if need be, and then move the claim back.</source>
        <translation>如有必要请先完成它，然后再把申领移回去。</translation>
    </message>
    <message>
        <source>That is its class already.</source>
        <translation>它的存储类已经是这个了。</translation>
    </message>
    <message>
        <source>Give %1 the class %2</source>
        <translation>将 %1 的存储类设为 %2</translation>
    </message>
    <message>
        <source>While the claim is Pending, give it its old class again.</source>
        <translation>趁申领仍处于 Pending，把它改回原来的存储类。</translation>
    </message>
    <message>
        <source>Deleting a volume whose policy is Retain leaves its disk, and its cost, with the provider.</source>
        <translation>删除策略为 Retain 的卷后，其磁盘仍留在提供商处，费用也照常产生。</translation>
    </message>
    <message>
        <source>Make %1 the default class</source>
        <translation>将 %1 设为默认存储类</translation>
    </message>
    <message>
        <source>Rebind</source>
        <translation>重新绑定</translation>
    </message>
    <message>
        <source>Reserves this volume for one claim, creates that claim unless it is already waiting, and waits until they are bound. No other claim can take the data meanwhile.</source>
        <translation>为一个申领预留此卷，创建该申领（除非它已在等待），并等待两者绑定。在此期间，其他申领无法取得这些数据。</translation>
    </message>
    <message>
        <source>Deletes a volume that has lost its claim.</source>
        <translation>删除已失去申领的卷。</translation>
    </message>
    <message>
        <source>Move or rename</source>
        <translation>移动或重命名</translation>
    </message>
    <message>
        <source>Gives this claim&apos;s volume to a new claim, and deletes the old one. Nothing is copied. The volume has policy Retain from the first step until it is bound again.</source>
        <translation>将此申领的卷交给一个新申领，并删除旧申领。不复制任何数据。从第一步起直到重新绑定，该卷的策略都是 Retain。</translation>
    </message>
    <message>
        <source>Choose another class</source>
        <translation>选择其他存储类</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>存储类</translation>
    </message>
    <message>
        <source>Make the only default</source>
        <translation>设为唯一默认</translation>
    </message>
    <message>
        <source>Makes this class the default, and then clears all others.</source>
        <translation>将此存储类设为默认，然后取消其他所有存储类的默认标记。</translation>
    </message>
    <message>
        <source>This driver names a disk as projects/PROJECT/zones/ZONE/disks/NAME, or with regions/REGION.</source>
        <translation>此驱动的磁盘名称格式为 projects/PROJECT/zones/ZONE/disks/NAME，或改用 regions/REGION。</translation>
    </message>
    <message>
        <source>The volume %1 already stands for this disk, and two would corrupt it.</source>
        <translation>卷 %1 已代表此磁盘，两个卷同时使用会损坏它。</translation>
    </message>
    <message>
        <source>A regional disk needs both of its zones (zones).</source>
        <translation>区域级磁盘需要指定它的两个可用区（zones）。</translation>
    </message>
    <message>
        <source>Adopt the disk %1 as %2</source>
        <translation>将磁盘 %1 纳管为 %2</translation>
    </message>
    <message>
        <source>CSI driver</source>
        <translation>CSI 驱动</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>as the driver names it: projects/P/zones/Z/disks/D, or vol-0a1b</source>
        <translation>按驱动的命名方式：projects/P/zones/Z/disks/D 或 vol-0a1b</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>that of the disk, such as 100Gi</source>
        <translation>磁盘的大小，如 100Gi</translation>
    </message>
    <message>
        <source>File system</source>
        <translation>文件系统</translation>
    </message>
    <message>
        <source>what is on the disk: ext4, xfs, or none for a raw device</source>
        <translation>磁盘上现有的文件系统：ext4、xfs，裸设备则填 none</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>where the disk is, if its name does not say</source>
        <translation>磁盘所在位置（如果名称中未体现）</translation>
    </message>
    <message>
        <source>Only built-in GCE, EBS, Azure Disk, Cinder and vSphere volumes can be converted.</source>
        <translation>只能转换内置的 GCE、EBS、Azure Disk、Cinder 和 vSphere 卷。</translation>
    </message>
    <message>
        <source>The CSI driver takes only managed disks.</source>
        <translation>该 CSI 驱动只支持托管磁盘。</translation>
    </message>
    <message>
        <source>It is %1, and must be Bound or Available.</source>
        <translation>它处于 %1 状态，但必须是 Bound 或 Available。</translation>
    </message>
    <message>
        <source>Zones of the disk</source>
        <translation>磁盘的可用区</translation>
    </message>
    <message>
        <source>Google project of the disk</source>
        <translation>磁盘所在的 Google 项目</translation>
    </message>
    <message>
        <source>ID of the first-class disk</source>
        <translation>第一类磁盘（FCD）的 ID</translation>
    </message>
    <message>
        <source>from registering the VMDK in vCenter</source>
        <translation>在 vCenter 中注册 VMDK 后获得</translation>
    </message>
    <message>
        <source>The pod %1 uses the claim, and belongs to no Deployment or StatefulSet that could be paused. Remove it first.</source>
        <translation>Pod %1 正在使用该申领，且不属于任何可暂停的 Deployment 或 StatefulSet。请先移除它。</translation>
    </message>
    <message>
        <source>%1 deletes its claims when it is scaled down. Set whenScaled to Retain first.</source>
        <translation>%1 缩容时会删除其申领。请先将 whenScaled 设为 Retain。</translation>
    </message>
    <message>
        <source>The driver %1 is not installed, so the converted volume could not be mounted.</source>
        <translation>驱动 %1 未安装，因此转换后的卷将无法挂载。</translation>
    </message>
    <message>
        <source>Convert %1 to CSI</source>
        <translation>将 %1 转换为 CSI</translation>
    </message>
    <message>
        <source>The history shows the old volume, and the disk itself has not changed.</source>
        <translation>历史中可以查看旧卷，磁盘本身没有变化。</translation>
    </message>
    <message>
        <source>%1 is stopped until the claim is bound again.</source>
        <translation>在申领重新绑定之前，%1 会处于停止状态。</translation>
    </message>
    <message>
        <source>Adopt an existing disk</source>
        <translation>纳管现有磁盘</translation>
    </message>
    <message>
        <source>Makes a volume and a claim for a disk that already exists. The volume has policy Retain and is reserved for that claim. Stowage cannot see the disk, so check its details.</source>
        <translation>为已存在的磁盘创建卷和申领。该卷的策略为 Retain，并预留给该申领。Stowage 看不到磁盘本身，因此请核对其信息。</translation>
    </message>
    <message>
        <source>Convert to CSI</source>
        <translation>转换为 CSI</translation>
    </message>
    <message>
        <source>Replaces this volume and its claim by ones of the same names that reach the same disk through its CSI driver. Nothing is copied. Workloads that use it are stopped meanwhile.</source>
        <translation>将此卷及其申领替换为同名的卷和申领，改由 CSI 驱动访问同一磁盘。不复制任何数据。在此期间，使用它的工作负载会被停止。</translation>
    </message>
    <message>
        <source>%1 (%2) is required.</source>
        <translation>%1（%2）为必填项。</translation>
    </message>
    <message>
        <source>%1 (%2) is one of: %3</source>
        <translation>%1（%2）应为以下之一：%3</translation>
    </message>
    <message>
        <source>This job does not ask for “%1”.</source>
        <translation>此作业不需要“%1”。</translation>
    </message>
    <message>
        <source>the volume %1 is detached</source>
        <translation>卷 %1 解除挂接</translation>
    </message>
    <message>
        <source>The mark stays until you put the node back in service.</source>
        <translation>该标记会一直保留，直到你让节点恢复服务。</translation>
    </message>
    <message>
        <source>Free the volumes of %1</source>
        <translation>释放 %1 的卷</translation>
    </message>
    <message>
        <source>Put the node back in service.</source>
        <translation>让节点恢复服务。</translation>
    </message>
    <message>
        <source>The node is Ready again, so it is not powered off.</source>
        <translation>该节点已恢复为 Ready，因此并未关机。</translation>
    </message>
    <message>
        <source>Kubernetes deletes the pods of %1 and detaches its volumes without asking it. If the machine still runs, that corrupts their data. Confirm only when you have seen that it is powered off.</source>
        <translation>Kubernetes 会删除 %1 上的 Pod 并解除其卷的挂接，而不与该节点确认。如果机器仍在运行，这会损坏卷中的数据。请务必在亲自确认机器已关机后再确认。</translation>
    </message>
    <message>
        <source>Free its volumes</source>
        <translation>释放其卷</translation>
    </message>
    <message>
        <source>Marks a dead node as out of service, and waits until its volumes are detached.</source>
        <translation>将宕机的节点标记为停止服务，并等待其卷解除挂接。</translation>
    </message>
    <message>
        <source>It is Ready, so it is not powered off. Drain it instead.</source>
        <translation>它处于 Ready 状态，因此并未关机。请改为腾空它。</translation>
    </message>
    <message>
        <source>Put back in service</source>
        <translation>恢复服务</translation>
    </message>
    <message>
        <source>Removes the mark that freeing its volumes left.</source>
        <translation>移除释放其卷时留下的标记。</translation>
    </message>
    <message>
        <source>It is not out of service.</source>
        <translation>它并未停止服务。</translation>
    </message>
    <message>
        <source>It is %1, and must be Bound.</source>
        <translation>它处于 %1 状态，但必须是 Bound。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Name of the claim</source>
        <translation>申领名称</translation>
    </message>
    <message>
        <source>The volume %1 is gone, or no longer belongs to %2.</source>
        <translation>卷 %1 已不存在，或不再属于 %2。</translation>
    </message>
    <message>
        <source>The volume %1 is being deleted, and would go with its claim.</source>
        <translation>卷 %1 正在被删除，会随其申领一起消失。</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 消失</translation>
    </message>
    <message>
        <source>%1 is Bound</source>
        <translation>%1 变为 Bound</translation>
    </message>
    <message>
        <source>No volume is left to protect</source>
        <translation>没有需要保护的卷了</translation>
    </message>
    <message numerus="yes">
        <source>Protect %n volume(s)</source>
        <translation>
            <numerusform>保护 %n 个卷</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the namespace %1 and keep its data</source>
        <translation>删除命名空间 %1 并保留其数据</translation>
    </message>
    <message>
        <source>Protect the data (Retain)</source>
        <translation>保护数据（Retain）</translation>
    </message>
    <message>
        <source>Sets the policy of the volumes to Retain, so that deleting a claim no longer erases a disk.</source>
        <translation>将卷的策略设为 Retain，这样删除申领时就不再擦除磁盘。</translation>
    </message>
    <message>
        <source>Delete, and keep the data</source>
        <translation>删除并保留数据</translation>
    </message>
    <message>
        <source>Sets its volumes and snapshots to Retain, and only then deletes the namespace.</source>
        <translation>先将其卷和快照设为 Retain，然后才删除命名空间。</translation>
    </message>
    <message>
        <source>“%1” is not a size, such as 80Gi.</source>
        <translation>“%1”不是有效的大小（如 80Gi）。</translation>
    </message>
    <message>
        <source>%1 has %2, and storage cannot shrink to %3.</source>
        <translation>%1 的容量为 %2，而存储无法缩小到 %3。</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 的容量达到 %2</translation>
    </message>
    <message>
        <source>No pod mounts %1, so its file system grows when one does.</source>
        <translation>没有 Pod 挂载 %1，因此其文件系统要等到被挂载时才会扩容。</translation>
    </message>
    <message>
        <source>Expand %1 to %2</source>
        <translation>将 %1 扩容到 %2</translation>
    </message>
    <message>
        <source>Storage cannot shrink.</source>
        <translation>存储无法缩小。</translation>
    </message>
    <message>
        <source>Expand the claims of %1 to %2</source>
        <translation>将 %1 的申领扩容到 %2</translation>
    </message>
    <message>
        <source>A template cannot change in place, so the StatefulSet is deleted without its pods and claims, and created again. The pods keep running. Change the size in your manifests or chart too.</source>
        <translation>模板无法原地更改，因此会删除 StatefulSet（不删除其 Pod 和申领）并重新创建。Pod 会继续运行。请同时更改你的清单或 Chart 中的大小。</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>扩容</translation>
    </message>
    <message>
        <source>Raises the claim&apos;s request, and waits until the driver has grown the disk. Pods keep running.</source>
        <translation>提高申领的请求量，并等待驱动完成磁盘扩容。Pod 会继续运行。</translation>
    </message>
    <message>
        <source>Expand its claims</source>
        <translation>扩容其申领</translation>
    </message>
    <message>
        <source>Expands the claim of every replica, and the template for new replicas. Pods keep running.</source>
        <translation>扩容每个副本的申领，以及新副本所用的模板。Pod 会继续运行。</translation>
    </message>
    <message>
        <source>It has no claim templates.</source>
        <translation>它没有申领模板。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Only CSI volumes have snapshots and clones, and the source of %1 is %2.</source>
        <translation>只有 CSI 卷支持快照和克隆，而 %1 的来源是 %2。</translation>
    </message>
    <message>
        <source>There is no snapshot class for the driver %1. Create one first.</source>
        <translation>驱动 %1 没有快照类。请先创建一个。</translation>
    </message>
    <message>
        <source>Choose a snapshot class of the driver %1: %2</source>
        <translation>请选择驱动 %1 的一个快照类：%2</translation>
    </message>
    <message>
        <source>This cluster has no snapshots: their CustomResourceDefinitions are not installed.</source>
        <translation>此集群不支持快照：未安装相应的 CustomResourceDefinition。</translation>
    </message>
    <message>
        <source>A snapshot is as after a power cut. For a consistent database, stop its writes first.</source>
        <translation>快照中的数据状态如同突然断电之后。要保证数据库一致，请先停止其写入。</translation>
    </message>
    <message>
        <source>Take the snapshot %1</source>
        <translation>创建快照 %1</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 就绪</translation>
    </message>
    <message>
        <source>The new claim needs at least %1, and %2 is less.</source>
        <translation>新申领至少需要 %1，而 %2 不够。</translation>
    </message>
    <message>
        <source>Name a class of the same driver (class).</source>
        <translation>请指定同一驱动的存储类（class）。</translation>
    </message>
    <message>
        <source>There is no class %1.</source>
        <translation>没有存储类 %1。</translation>
    </message>
    <message>
        <source>The new claim would bind to the free volume %1 and get none of the data. Choose another class, or a larger size.</source>
        <translation>新申领会绑定到空闲卷 %1，从而得不到任何数据。请选择其他存储类或更大的容量。</translation>
    </message>
    <message>
        <source>The class %1 copies the data only once a pod uses the new claim. Keep %2 until then.</source>
        <translation>存储类 %1 要等到有 Pod 使用新申领时才复制数据。在此之前请保留 %2。</translation>
    </message>
    <message>
        <source>Restore %1 into %2</source>
        <translation>将 %1 恢复到 %2</translation>
    </message>
    <message>
        <source>Clone %1 into %2</source>
        <translation>将 %1 克隆到 %2</translation>
    </message>
    <message>
        <source>Name of the new claim</source>
        <translation>新申领的名称</translation>
    </message>
    <message>
        <source>that of the original</source>
        <translation>与原申领相同</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Has the driver store the claim&apos;s present content, and waits until that is ready.</source>
        <translation>让驱动保存申领的当前内容，并等待快照就绪。</translation>
    </message>
    <message>
        <source>Name of the snapshot</source>
        <translation>快照名称</translation>
    </message>
    <message>
        <source>Snapshot class</source>
        <translation>快照类</translation>
    </message>
    <message>
        <source>the driver&apos;s default</source>
        <translation>驱动的默认值</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Fills a new claim from this snapshot. The original claim is left alone.</source>
        <translation>用此快照填充一个新申领。原申领不受影响。</translation>
    </message>
    <message>
        <source>It is not ready.</source>
        <translation>它尚未就绪。</translation>
    </message>
    <message>
        <source>Clone with its data</source>
        <translation>连同数据克隆</translation>
    </message>
    <message>
        <source>Has the driver copy this claim&apos;s content into a new claim.</source>
        <translation>让驱动将此申领的内容复制到一个新申领中。</translation>
    </message>
    <message>
        <source>Volume %1 is gone, taken or not visible to you, so the claim %2 will stay Pending.</source>
        <translation>卷 %1 已不存在、已被占用或对你不可见，因此申领 %2 将保持 Pending。</translation>
    </message>
    <message>
        <source>Volume %1 names a claim UID that no longer exists, so it will be Released. Without spec.claimRef.uid it would bind to the claim %2 again.</source>
        <translation>卷 %1 指定的申领 UID 已不存在，因此它将变为 Released。去掉 spec.claimRef.uid 后，它会重新绑定到申领 %2。</translation>
    </message>
    <message>
        <source>Reserve for that claim</source>
        <translation>预留给该申领</translation>
    </message>
    <message>
        <source>Keep Retain</source>
        <translation>保持 Retain</translation>
    </message>
    <message>
        <source>Use Retain</source>
        <translation>使用 Retain</translation>
    </message>
    <message>
        <source>The snapshot of content %1 is gone or not visible to you. With deletion policy Delete, a content without its snapshot is erased at once.</source>
        <translation>快照内容 %1 的快照已不存在或对你不可见。删除策略为 Delete 时，没有对应快照的快照内容会被立即擦除。</translation>
    </message>
    <message>
        <source>Cannot tell what this would do to your data</source>
        <translation>无法判断这会对你的数据产生什么影响</translation>
    </message>
    <message>
        <source>%1 may take claims along, and claims are not visible to you. The fate of their volumes is unknown.</source>
        <translation>%1 可能会连带删除申领，而申领对你不可见。这些申领的卷会怎样无从得知。</translation>
    </message>
    <message>
        <source>%1 takes %2 along.</source>
        <translation>%1 会连带删除 %2。</translation>
    </message>
    <message>
        <source>This change to %1 can delete %2.</source>
        <translation>对 %1 的这项更改可能会删除 %2。</translation>
    </message>
    <message>
        <source>%1 is not visible to you, so its fate is unknown: its data may be erased.</source>
        <translation>%1 对你不可见，因此后果未知：其数据可能会被擦除。</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy Retain, so its data stays.</source>
        <translation>卷 %1 的回收策略为 Retain，因此其数据会保留。</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy %2, so Kubernetes erases its disk when the claim is gone. This cannot be undone.</source>
        <translation>卷 %1 的回收策略为 %2，因此申领消失后，Kubernetes 会擦除其磁盘。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy %2, so its disk can be erased with it. This cannot be undone.</source>
        <translation>卷 %1 的回收策略为 %2，因此其磁盘可能随它一起被擦除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Switch to Retain first</source>
        <translation>先改为 Retain</translation>
    </message>
    <message>
        <source>Snapshot %1 (%2, stored as %3) has deletion policy Delete, so the stored snapshot is erased. This cannot be undone.</source>
        <translation>快照 %1（%2，存储为 %3）的删除策略为 Delete，因此存储的快照会被擦除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>The owner %1 of %2 does not exist.</source>
        <translation>%2 的属主 %1 不存在。</translation>
    </message>
    <message>
        <source>The owner %1 does not exist under that UID, so the garbage collector deletes %2 at once.</source>
        <translation>不存在具有该 UID 的属主 %1，因此垃圾收集器会立即删除 %2。</translation>
    </message>
    <message>
        <source>Drop the owners</source>
        <translation>去掉属主</translation>
    </message>
    <message>
        <source>%1 lacks a claim.</source>
        <translation>%1 缺少申领。</translation>
    </message>
    <message>
        <source>It names %1, which does not exist, so its pods cannot start.</source>
        <translation>它指定的 %1 不存在，因此其 Pod 无法启动。</translation>
    </message>
    <message>
        <source>%1 is Lost.</source>
        <translation>%1 处于 Lost 状态。</translation>
    </message>
    <message>
        <source>Its volume %1 is not visible to you.</source>
        <translation>它的卷 %1 对你不可见。</translation>
    </message>
    <message>
        <source>Its volume %1 no longer exists; create it again on the same disk to get the data back.</source>
        <translation>它的卷 %1 已不存在；在同一磁盘上重新创建该卷即可找回数据。</translation>
    </message>
    <message>
        <source>Its volume %1 now belongs to another claim, %2.</source>
        <translation>它的卷 %1 现在属于另一个申领 %2。</translation>
    </message>
    <message>
        <source>%1 is stuck Terminating.</source>
        <translation>%1 卡在 Terminating 状态。</translation>
    </message>
    <message>
        <source>The pod %1 holds it.</source>
        <translation>Pod %1 占用着它。</translation>
    </message>
    <message>
        <source>The finalizer %1 holds it.</source>
        <translation>终结器 %1 阻止了它的删除。</translation>
    </message>
    <message>
        <source>It waits for the pods that use it, which are not visible to you.</source>
        <translation>它在等待使用它的 Pod，而这些 Pod 对你不可见。</translation>
    </message>
    <message>
        <source>No pod uses it, but the controller has not removed the finalizer kubernetes.io/pvc-protection.</source>
        <translation>没有 Pod 使用它，但控制器尚未移除终结器 kubernetes.io/pvc-protection。</translation>
    </message>
    <message>
        <source>the driver refuses: %1</source>
        <translation>驱动拒绝了请求：%1</translation>
    </message>
    <message>
        <source>the driver finds that size infeasible</source>
        <translation>驱动认为该大小不可行</translation>
    </message>
    <message>
        <source>the file system grows only once a pod mounts it</source>
        <translation>文件系统要等到有 Pod 挂载时才会扩容</translation>
    </message>
    <message>
        <source>the node has not grown the file system; restarting the pod may help</source>
        <translation>节点尚未扩容文件系统；重启 Pod 可能有帮助</translation>
    </message>
    <message>
        <source>the driver began long ago and has not finished</source>
        <translation>驱动很早就已开始，至今仍未完成</translation>
    </message>
    <message>
        <source>its volume already says %1, so no driver resizes the disk</source>
        <translation>它的卷已标为 %1，因此不会有驱动去调整磁盘大小</translation>
    </message>
    <message>
        <source>no driver has begun to resize it</source>
        <translation>还没有驱动开始调整其大小</translation>
    </message>
    <message>
        <source>%1 is being resized.</source>
        <translation>%1 正在调整大小。</translation>
    </message>
    <message>
        <source>It has %1, growing to %2.</source>
        <translation>它的容量为 %1，正在扩容到 %2。</translation>
    </message>
    <message>
        <source>The resize of %1 has stalled.</source>
        <translation>%1 的大小调整已停滞。</translation>
    </message>
    <message>
        <source>It has %1 and asks for %2, but %3.</source>
        <translation>它的容量为 %1，请求的是 %2，但%3。</translation>
    </message>
    <message>
        <source>It is running out of inodes</source>
        <translation>它的 inode 即将耗尽</translation>
    </message>
    <message>
        <source>It holds %1 of %2</source>
        <translation>它已使用 %1，总容量为 %2</translation>
    </message>
    <message>
        <source>%1, and its class allows expansion.</source>
        <translation>%1，其存储类允许扩容。</translation>
    </message>
    <message>
        <source>%1, and its class does not allow expansion.</source>
        <translation>%1，其存储类不允许扩容。</translation>
    </message>
    <message>
        <source>%1 is %2% full.</source>
        <translation>%1 已用 %2%。</translation>
    </message>
    <message>
        <source>%1 is unused.</source>
        <translation>%1 未被使用。</translation>
    </message>
    <message>
        <source>It holds %1, and no pod or workload names it.</source>
        <translation>它占用 %1，但没有 Pod 或工作负载引用它。</translation>
    </message>
    <message>
        <source>%1 is one of several default classes.</source>
        <translation>%1 是多个默认存储类之一。</translation>
    </message>
    <message>
        <source>So is %1, and new claims get the newest, %2.</source>
        <translation>%1 也是默认存储类，新申领会使用最新的 %2。</translation>
    </message>
    <message>
        <source>The node %1 is back.</source>
        <translation>节点 %1 已恢复。</translation>
    </message>
    <message>
        <source>It is Ready but still marked out of service, so no pod can run on it.</source>
        <translation>它处于 Ready 状态，但仍被标记为停止服务，因此 Pod 无法在其上运行。</translation>
    </message>
    <message>
        <source>Some kinds are not visible to you.</source>
        <translation>部分类型对你不可见。</translation>
    </message>
    <message>
        <source>What depends on them was not checked: %1.</source>
        <translation>未检查依赖于这些类型的内容：%1。</translation>
    </message>
    <message>
        <source>How full some claims are is unknown.</source>
        <translation>部分申领的使用率未知。</translation>
    </message>
    <message>
        <source>%1 lacks a Secret.</source>
        <translation>%1 缺少 Secret。</translation>
    </message>
    <message>
        <source>It names %1, which does not exist.</source>
        <translation>它指定的 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 needs a Secret.</source>
        <translation>%1 需要 Secret。</translation>
    </message>
    <message>
        <source>It names %1, which is not visible to you.</source>
        <translation>它指定的 %1 对你不可见。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Its class %1 is not visible to you, so the cause is unknown.</source>
        <translation>它的存储类 %1 对你不可见，因此原因未知。</translation>
    </message>
    <message>
        <source>It names the volume %1, which is not visible to you.</source>
        <translation>它指定的卷 %1 对你不可见。</translation>
    </message>
    <message>
        <source>It names the volume %1, which does not exist.</source>
        <translation>它指定的卷 %1 不存在。</translation>
    </message>
    <message>
        <source>It names the volume %1, but %2.</source>
        <translation>它指定了卷 %1，但%2。</translation>
    </message>
    <message>
        <source>It is about to bind to the volume %1.</source>
        <translation>它即将绑定到卷 %1。</translation>
    </message>
    <message>
        <source>The volume %1 fits, but the volume controller has not bound them.</source>
        <translation>卷 %1 符合条件，但卷控制器尚未将两者绑定。</translation>
    </message>
    <message>
        <source>Its class %1 waits for a pod to use it, and pods are not visible to you.</source>
        <translation>它的存储类 %1 在等待有 Pod 使用它，而 Pod 对你不可见。</translation>
    </message>
    <message>
        <source>Its class %1 waits for a first consumer, and no pod uses it yet, which is normal.</source>
        <translation>它的存储类 %1 在等待首个使用者，目前还没有 Pod 使用它，这是正常的。</translation>
    </message>
    <message>
        <source>The pod %1 sets nodeName to %2, which bypasses the scheduler that the class %3 waits for; use a node selector instead.</source>
        <translation>Pod %1 将 nodeName 设为 %2，绕过了存储类 %3 所等待的调度器；请改用节点选择算符。</translation>
    </message>
    <message>
        <source>It waits for the pod %1, which cannot be scheduled: %2</source>
        <translation>它在等待 Pod %1，而该 Pod 无法调度：%2</translation>
    </message>
    <message>
        <source>It waits for the scheduler to place the pod %1.</source>
        <translation>它在等待调度器调度 Pod %1。</translation>
    </message>
    <message>
        <source>Its class %1 needs the driver %2, which Kubernetes has removed.</source>
        <translation>它的存储类 %1 需要驱动 %2，而 Kubernetes 已移除该驱动。</translation>
    </message>
    <message>
        <source>Its class %1 needs the provisioner %2, which has made no volume here and seems not installed.</source>
        <translation>它的存储类 %1 需要制备器 %2，而该制备器未在此创建过任何卷，似乎没有安装。</translation>
    </message>
    <message>
        <source>Its class %1 needs the driver %2, which is not installed.</source>
        <translation>它的存储类 %1 需要驱动 %2，而该驱动未安装。</translation>
    </message>
    <message>
        <source>The driver %1 is making its volume.</source>
        <translation>驱动 %1 正在为它创建卷。</translation>
    </message>
    <message>
        <source>The driver %1 has not made its volume; the claim&apos;s events or the driver&apos;s log say why.</source>
        <translation>驱动 %1 尚未为它创建卷；原因可查看申领的事件或驱动的日志。</translation>
    </message>
    <message>
        <source>It is to be filled from the %1 %2, which does not exist.</source>
        <translation>它要从 %1 %2 填充数据，但后者不存在。</translation>
    </message>
    <message>
        <source>It is to be filled from the %1 %2, which is not ready.</source>
        <translation>它要从 %1 %2 填充数据，但后者尚未就绪。</translation>
    </message>
    <message>
        <source>It asks for the class %1, which does not exist.</source>
        <translation>它请求的存储类 %1 不存在。</translation>
    </message>
    <message>
        <source>It asks for the class %1, which does not exist; the nearest is %2.</source>
        <translation>它请求的存储类 %1 不存在；最接近的是 %2。</translation>
    </message>
    <message>
        <source>It names no class, and there is no default class.</source>
        <translation>它未指定存储类，且没有默认存储类。</translation>
    </message>
    <message>
        <source>The volume %1 would fit, but %2.</source>
        <translation>卷 %1 本来合适，但%2。</translation>
    </message>
    <message>
        <source>It needs an existing volume, and volumes are not visible to you.</source>
        <translation>它需要一个现有的卷，而卷对你不可见。</translation>
    </message>
    <message>
        <source>No free volume offers %1 as %2, and %3.</source>
        <translation>没有空闲卷能以 %2 方式提供 %1，而且%3。</translation>
    </message>
    <message>
        <source>%1 is Pending.</source>
        <translation>%1 处于 Pending 状态。</translation>
    </message>
    <message>
        <source>The kubelets&apos; statistics are not visible to you.</source>
        <translation>kubelet 的统计信息对你不可见。</translation>
    </message>
    <message>
        <source>The kubelet of %1 gave no statistics: %2</source>
        <translation>%1 的 kubelet 未提供统计信息：%2</translation>
    </message>
    <message>
        <source>%1 (waiting)</source>
        <translation>%1（等待中）</translation>
    </message>
    <message>
        <source>%1 (no pod)</source>
        <translation>%1（无 Pod）</translation>
    </message>
    <message>
        <source>%1 is Released.</source>
        <translation>%1 处于 Released 状态。</translation>
    </message>
    <message>
        <source>Its claim %1 is gone, and with policy %2 its %3 are erased as soon as a driver gets to it.</source>
        <translation>它的申领 %1 已不存在；由于策略为 %2，驱动一旦处理到它，其 %3 数据就会被擦除。</translation>
    </message>
    <message>
        <source>Its claim %1 is gone; its %2 are kept, and no other claim can bind to it.</source>
        <translation>它的申领 %1 已不存在；其 %2 数据仍保留，其他申领无法绑定到它。</translation>
    </message>
    <message>
        <source>Its claim %1 went %3 ago; its %2 are kept, and no other claim can bind to it.</source>
        <translation>它的申领 %1 已于 %3 前消失；其 %2 数据仍保留，其他申领无法绑定到它。</translation>
    </message>
    <message>
        <source>The claim %1 holds it.</source>
        <translation>申领 %1 占用着它。</translation>
    </message>
    <message>
        <source>It is still attached to the node %1.</source>
        <translation>它仍挂接在节点 %1 上。</translation>
    </message>
    <message>
        <source>%1 is attached to a dead node.</source>
        <translation>%1 挂接在已宕机的节点上。</translation>
    </message>
    <message>
        <source>The node %1 no longer exists, and its driver has not detached the volume.</source>
        <translation>节点 %1 已不存在，而驱动尚未解除该卷的挂接。</translation>
    </message>
    <message>
        <source>The node %1 is marked out of service, and its driver has not yet detached the volume.</source>
        <translation>节点 %1 已被标记为停止服务，而驱动尚未解除该卷的挂接。</translation>
    </message>
    <message>
        <source>The node %1 is not Ready, and no other node can take the volume over until it lets go.</source>
        <translation>节点 %1 不处于 Ready 状态，在它释放该卷之前，其他节点无法接管。</translation>
    </message>
    <message>
        <source>The driver of %1 is gone.</source>
        <translation>%1 的驱动已不存在。</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed on any node.</source>
        <translation>它需要 %1，但所有节点上都未安装。</translation>
    </message>
    <message>
        <source>%1 has a built-in source.</source>
        <translation>%1 使用内置的卷来源。</translation>
    </message>
    <message>
        <source>%1 has Failed.</source>
        <translation>%1 处于 Failed 状态。</translation>
    </message>
    <message>
        <source>Its claim %1 is gone, and policy %2 could not be carried out: %3</source>
        <translation>它的申领 %1 已不存在，且策略 %2 无法执行：%3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 (%2, disk %3)</source>
        <translation>%1（%2，磁盘 %3）</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>添加连接</translation>
    </message>
    <message>
        <source>The credential goes to your system&apos;s keychain, and nowhere else.</source>
        <translation>凭据只会存入系统的钥匙串，不会存到别处。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>测试(&amp;T)…</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>移除连接 %1？</translation>
    </message>
    <message>
        <source>Its credential is removed too, unless another connection uses it. That may be the only copy, and this cannot be undone. The cluster stays as it is.</source>
        <translation>其凭据也会被移除，除非有其他连接在使用。那可能是唯一的副本，且此操作无法撤销。集群保持不变。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The change to the kubeconfig</source>
        <translation>对 kubeconfig 的更改</translation>
    </message>
    <message>
        <source>%1 cannot move to the keychain</source>
        <translation>%1 无法移入钥匙串</translation>
    </message>
    <message>
        <source>Move %1 to the keychain</source>
        <translation>将 %1 移入钥匙串</translation>
    </message>
    <message>
        <source>The secret leaves %1, and an entry that asks Stowage for it takes its place. kubectl, Helm and k9s keep working. Stowage first proves that the new entry connects, and you can move the secret back.</source>
        <translation>机密会从 %1 中移出，取而代之的是一个向 Stowage 索取该机密的条目。kubectl、Helm 和 k9s 仍可正常使用。Stowage 会先验证新条目能够连接，你也可以把机密移回去。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>%1 cannot move back</source>
        <translation>%1 无法移回</translation>
    </message>
    <message>
        <source>Move %1 back to its kubeconfig</source>
        <translation>将 %1 移回其 kubeconfig</translation>
    </message>
    <message>
        <source>This changes %1.</source>
        <translation>这会更改 %1。</translation>
    </message>
    <message>
        <source>&amp;Move back</source>
        <translation>移回(&amp;M)</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Connections and kubeconfigs that use it keep working.</source>
        <translation>使用它的连接和 kubeconfig 仍可正常工作。</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>The old secret is overwritten, and its connections sign in with the new one.</source>
        <translation>旧机密会被覆盖，相关连接将使用新机密登录。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>+ Add field</source>
        <translation>+ 添加字段</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>This item</source>
        <translation>此项</translation>
    </message>
    <message>
        <source>Meanwhile this was removed in the cluster.</source>
        <translation>在此期间，此项已在集群中被移除。</translation>
    </message>
    <message>
        <source>Meanwhile this changed in the cluster too.</source>
        <translation>在此期间，此项在集群中也被更改了。</translation>
    </message>
    <message>
        <source>Meanwhile this changed in the cluster, to %1</source>
        <translation>在此期间，此项在集群中被改为 %1</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved</source>
        <translation>表格未保存</translation>
    </message>
    <message>
        <source>&amp;Export the table as CSV…</source>
        <translation>将表格导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>A service account&apos;s key</source>
        <translation>服务账号的密钥</translation>
    </message>
    <message>
        <source>gcloud&apos;s application default credentials</source>
        <translation>gcloud 的应用默认凭据</translation>
    </message>
    <message>
        <source>The browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The JSON file from the Google Cloud console. You can delete it afterwards.</source>
        <translation>从 Google Cloud 控制台获得的 JSON 文件。之后可以将其删除。</translation>
    </message>
    <message>
        <source>“gcloud auth application-default login” writes this file, also for an impersonated account.</source>
        <translation>此文件由“gcloud auth application-default login”写入，也适用于身份扮演的账号。</translation>
    </message>
    <message>
        <source>The JSON file of your organisation&apos;s OAuth client, of type “Desktop app”. Add opens the browser.</source>
        <translation>你所在组织的“桌面应用”类型 OAuth 客户端的 JSON 文件。点击“添加”会打开浏览器。</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>请先选择文件。</translation>
    </message>
    <message>
        <source>Finish signing in in your browser.</source>
        <translation>请在浏览器中完成登录。</translation>
    </message>
    <message>
        <source>Open this page in a browser: %1</source>
        <translation>请在浏览器中打开此页面：%1</translation>
    </message>
    <message>
        <source>Add a Google account</source>
        <translation>添加 Google 账号</translation>
    </message>
    <message>
        <source>The credential goes to your system&apos;s keychain. Neither gcloud nor a plugin is needed.</source>
        <translation>凭据会存入系统的钥匙串。不需要 gcloud，也不需要插件。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Its key leaves the keychain, and kubeconfig entries that use it stop working. Nothing changes at Google, where the key stays valid.</source>
        <translation>其密钥会从钥匙串中移除，使用它的 kubeconfig 条目将失效。Google 那边不会有任何变化，密钥在那里仍然有效。</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>An account can work in projects that it may not list. Type the project&apos;s ID.</source>
        <translation>账号即使无权列出某些项目，也可能可以在其中操作。请输入项目的 ID。</translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation>项目 ID</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>GKE counts the nodes in each zone.</source>
        <translation>GKE 按每个可用区计算节点数。</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>审阅(&amp;R)…</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>升级 %1</translation>
    </message>
    <message>
        <source>The control plane runs %1. It is upgraded first, and then one pool after the other.</source>
        <translation>控制平面当前运行 %1。会先升级控制平面，再逐个升级节点池。</translation>
    </message>
    <message>
        <source>Upgrade the node &amp;pools too</source>
        <translation>同时升级节点池(&amp;P)</translation>
    </message>
    <message>
        <source>This account is only in memory, where kubectl cannot reach it. Add it to the keychain first.</source>
        <translation>此账号仅在内存中，kubectl 无法访问。请先将它添加到钥匙串。</translation>
    </message>
    <message>
        <source>Add to kubeconfig</source>
        <translation>添加到 kubeconfig</translation>
    </message>
    <message>
        <source>This adds the context %1 to %2, or replaces the one of that name. It holds no secret: kubectl asks stowage-cli for a token. Replacing a context, or adding one to a file that is not in block style, drops the comments.</source>
        <translation>这会将上下文 %1 添加到 %2，或替换同名的上下文。其中不含机密：kubectl 会向 stowage-cli 索取令牌。替换上下文，或向非块样式的文件添加上下文，会丢失注释。</translation>
    </message>
    <message>
        <source>The user entry</source>
        <translation>用户条目</translation>
    </message>
    <message>
        <source>Re&amp;plicas</source>
        <translation>副本数(&amp;P)</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>扩缩 %1</translation>
    </message>
    <message>
        <source>How many pods should run?</source>
        <translation>要运行多少个 Pod？</translation>
    </message>
    <message>
        <source>One on each line: key=value sets it, and key- removes it. All others stay.</source>
        <translation>每行一个：key=value 表示设置，key- 表示移除。其余保持不变。</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>Roll back %1</source>
        <translation>回滚 %1</translation>
    </message>
    <message>
        <source>Its pods are replaced with those of the revision that you choose.</source>
        <translation>其 Pod 会被替换为你所选修订版本的 Pod。</translation>
    </message>
    <message>
        <source>%1 has no earlier revision.</source>
        <translation>%1 没有更早的修订版本。</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>无法生成计划。</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>扩缩(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Restart…</source>
        <translation>重启(&amp;R)…</translation>
    </message>
    <message>
        <source>Roll &amp;back…</source>
        <translation>回滚(&amp;B)…</translation>
    </message>
    <message>
        <source>Run &amp;now…</source>
        <translation>立即运行(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Suspend…</source>
        <translation>挂起(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Resume…</source>
        <translation>继续(&amp;R)…</translation>
    </message>
    <message>
        <source>C&amp;ordon…</source>
        <translation>封锁(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Uncordon…</source>
        <translation>解除封锁(&amp;U)…</translation>
    </message>
    <message>
        <source>D&amp;rain…</source>
        <translation>腾空(&amp;R)…</translation>
    </message>
    <message>
        <source>Lab&amp;el…</source>
        <translation>设置标签(&amp;E)…</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>为 %1 设置标签</translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation>设置注解(&amp;A)…</translation>
    </message>
    <message>
        <source>Annotate %1</source>
        <translation>为 %1 设置注解</translation>
    </message>
    <message>
        <source>It is the same in %1 and %2, apart from what each cluster fills in.</source>
        <translation>除各集群自行填入的内容外，它在 %1 和 %2 中相同。</translation>
    </message>
    <message>
        <source>It is in %1, and missing from %2.</source>
        <translation>它存在于 %1，但 %2 中没有。</translation>
    </message>
    <message>
        <source>Lines with + are only in %1, and lines with - only in %2.</source>
        <translation>带 + 的行仅在 %1 中，带 - 的行仅在 %2 中。</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>比较 %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Copy to %1…</source>
        <translation>复制到 %1…</translation>
    </message>
    <message>
        <source>Cannot copy.</source>
        <translation>无法复制。</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>与其他集群比较(&amp;W)</translation>
    </message>
    <message>
        <source>Copy &amp;to</source>
        <translation>复制到(&amp;T)</translation>
    </message>
    <message>
        <source>Cannot compare.</source>
        <translation>无法比较。</translation>
    </message>
    <message>
        <source>Logs of %1</source>
        <translation>%1 的日志</translation>
    </message>
    <message>
        <source>S&amp;hell</source>
        <translation>Shell(&amp;H)</translation>
    </message>
    <message>
        <source>Shell in %1</source>
        <translation>%1 中的 Shell</translation>
    </message>
    <message>
        <source>&amp;Forward a port…</source>
        <translation>转发端口(&amp;F)…</translation>
    </message>
    <message>
        <source>Cannot forward a port.</source>
        <translation>无法转发端口。</translation>
    </message>
    <message>
        <source>Browse &amp;files</source>
        <translation>浏览文件(&amp;F)</translation>
    </message>
    <message>
        <source>Files of %1</source>
        <translation>%1 的文件</translation>
    </message>
    <message>
        <source>CPU and &amp;memory</source>
        <translation>CPU 和内存(&amp;M)</translation>
    </message>
    <message>
        <source>Usage of %1</source>
        <translation>%1 的用量</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>卷申领</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>存储类</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2. Stowage is under the Apache License 2.0. It has no telemetry and no account, and talks only to the servers that you give it. Its translations are model-translated.</source>
        <translation>版本 %1，基于 Qt %2。Stowage 采用 Apache License 2.0 许可。它没有遥测，也不需要账号，只与你指定的服务器通信。其译文由模型翻译。</translation>
    </message>
    <message>
        <source>About Stowage</source>
        <translation>关于 Stowage</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Source and full text</source>
        <translation>源代码和全文</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Tab moves between panes and fields, and the menu key opens an object&apos;s actions.</source>
        <translation>按 Tab 键在窗格和字段之间移动，按菜单键打开对象的操作。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Create an object of this kind</source>
        <translation>创建此类型的对象</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Find a field or text</source>
        <translation>查找字段或文本</translation>
    </message>
    <message>
        <source>Undo in the draft</source>
        <translation>在草稿中撤销</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Complete a key or value</source>
        <translation>补全键或值</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>应用计划</translation>
    </message>
    <message>
        <source>Storage map</source>
        <translation>存储关系图</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Stowage</source>
        <translation>关于 Stowage(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. German and Chinese are model-translated.</source>
        <translation>新语言将在下次启动时生效。德语和中文由模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Line %1 is neither key=value nor key-.</source>
        <translation>第 %1 行既不是 key=value，也不是 key-。</translation>
    </message>
    <message>
        <source>Line %1 repeats the key %2.</source>
        <translation>第 %1 行的键 %2 重复了。</translation>
    </message>
    <message>
        <source>Write at least one key=value or key-.</source>
        <translation>请至少写一个 key=value 或 key-。</translation>
    </message>
    <message>
        <source>Static pods and those of DaemonSets stay on their node.</source>
        <translation>静态 Pod 和 DaemonSet 的 Pod 会留在其节点上。</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>腾空 %1</translation>
    </message>
    <message>
        <source>Uncordon the node to let pods run there again.</source>
        <translation>解除节点的封锁，即可让 Pod 再次在其上运行。</translation>
    </message>
    <message>
        <source>%1 loses what it keeps in emptyDir: %2.</source>
        <translation>%1 会丢失其保存在 emptyDir 中的内容：%2。</translation>
    </message>
    <message>
        <source>%1 has no controller, so nothing will start it again.</source>
        <translation>%1 没有控制器，因此不会被重新启动。</translation>
    </message>
    <message>
        <source>%1 has come to the node since the review. Plan again to include it.</source>
        <translation>%1 是在审阅之后来到该节点的。请重新生成计划以将其包含在内。</translation>
    </message>
    <message>
        <source>The temporary pod ended at once. Its image needs a shell.</source>
        <translation>临时 Pod 启动后立即结束了。其镜像需要带有 Shell。</translation>
    </message>
    <message>
        <source>The temporary pod did not start within five minutes.</source>
        <translation>临时 Pod 未能在五分钟内启动。</translation>
    </message>
    <message>
        <source>The list of files is larger than %1 MiB.</source>
        <translation>文件列表超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Something else has this name now, and was left as it is.</source>
        <translation>此名称现在已被其他内容占用，该内容保持原样。</translation>
    </message>
    <message>
        <source>The container&apos;s list of files cannot be read at “%1”.</source>
        <translation>容器的文件列表在“%1”处无法读取。</translation>
    </message>
    <message>
        <source>The container sent more than the file&apos;s size.</source>
        <translation>容器发送的数据超过了文件大小。</translation>
    </message>
    <message>
        <source>Only %1 of %2 bytes came.</source>
        <translation>应有 %2 字节，只收到 %1 字节。</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>未能完整读取该文件。</translation>
    </message>
    <message>
        <source>A different kind of thing already has this name.</source>
        <translation>此名称已被另一种类型的条目占用。</translation>
    </message>
    <message>
        <source>You may not read this.</source>
        <translation>你无权读取此项。</translation>
    </message>
    <message>
        <source>This name cannot be used inside the chosen folder.</source>
        <translation>此名称不能在所选文件夹中使用。</translation>
    </message>
    <message>
        <source>This is a link, which could lead out of the chosen folder.</source>
        <translation>这是一个链接，可能指向所选文件夹之外。</translation>
    </message>
    <message>
        <source>The container lists a file that was not asked for.</source>
        <translation>容器列出了一个未被请求的文件。</translation>
    </message>
    <message>
        <source>It is gone, or its name is not UTF-8.</source>
        <translation>它已不存在，或其名称不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>This has no name of its own in the destination.</source>
        <translation>此项在目标位置没有独立的名称。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建该文件夹。</translation>
    </message>
    <message>
        <source>The release is larger than %1 MiB.</source>
        <translation>该 Release 超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The release is damaged.</source>
        <translation>该 Release 已损坏。</translation>
    </message>
    <message>
        <source>manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Flux manages %1 through “%2”, and will overwrite this change.</source>
        <translation>Flux 通过“%2”管理 %1，并会覆盖此更改。</translation>
    </message>
    <message>
        <source>Argo CD manages %1 in the application “%2”. Its next sync will overwrite this change.</source>
        <translation>Argo CD 在应用“%2”中管理 %1。它下次同步时会覆盖此更改。</translation>
    </message>
    <message>
        <source>The autoscaler “%1” sets the replicas of %2, and may overwrite this change.</source>
        <translation>自动扩缩器“%1”控制着 %2 的副本数，可能会覆盖此更改。</translation>
    </message>
    <message>
        <source>%1: exited with status %2</source>
        <translation>%1：已退出，状态码 %2</translation>
    </message>
    <message>
        <source>Running, but not ready</source>
        <translation>运行中，但未就绪</translation>
    </message>
    <message>
        <source>Your role may not list %1.</source>
        <translation>你的角色无权列出 %1。</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 不提供 %2。</translation>
    </message>
    <message>
        <source>%1 selects no pods.</source>
        <translation>%1 未选中任何 Pod。</translation>
    </message>
    <message>
        <source>The connection ended before the program did.</source>
        <translation>连接在程序结束之前就断开了。</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>程序已退出，状态码 %1。</translation>
    </message>
    <message>
        <source>The connection needs a name.</source>
        <translation>连接需要一个名称。</translation>
    </message>
    <message>
        <source>You have added a connection named “%1” already.</source>
        <translation>你已经添加过名为“%1”的连接。</translation>
    </message>
    <message>
        <source>%1 has a login in it, which Stowage will not write to a plain file.</source>
        <translation>%1 中含有登录信息，Stowage 不会将其写入明文文件。</translation>
    </message>
    <message>
        <source>kubectl uses this credential, and a password cannot travel through its exec entry.</source>
        <translation>kubectl 在使用此凭据，而密码无法通过其 exec 条目传递。</translation>
    </message>
    <message>
        <source>A credential in the keychain can only be replaced there.</source>
        <translation>钥匙串中的凭据只能在钥匙串中替换。</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>钥匙串</translation>
    </message>
    <message>
        <source>Keychain, for %1</source>
        <translation>钥匙串，用于 %1</translation>
    </message>
    <message>
        <source>Gone from memory; replace it</source>
        <translation>已从内存中消失；请替换</translation>
    </message>
    <message>
        <source>Memory, until you quit</source>
        <translation>内存，退出前有效</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Supplied by %1</source>
        <translation>由 %1 提供</translation>
    </message>
    <message>
        <source>Plain text in %1</source>
        <translation>以明文存于 %1</translation>
    </message>
    <message>
        <source>Expired %1</source>
        <translation>已于 %1 过期</translation>
    </message>
    <message numerus="yes">
        <source>In %n minute(s)</source>
        <translation>
            <numerusform>%n 分钟后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>%n 小时后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>%n 天后</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be the only copy of “%1”. Removing it cannot be undone.</source>
        <translation>这可能是“%1”的唯一副本。移除后无法撤销。</translation>
    </message>
    <message>
        <source>kubectl and others will no longer connect as that user of %1.</source>
        <translation>kubectl 等工具将无法再以 %1 中的该用户身份连接。</translation>
    </message>
    <message>
        <source>You lose these connections: %1.</source>
        <translation>你将失去以下连接：%1。</translation>
    </message>
    <message>
        <source>Expired, or expiring within two weeks: %1.</source>
        <translation>已过期或将在两周内过期：%1。</translation>
    </message>
    <message>
        <source>A password cannot travel through an exec entry, so kubectl would lose it. It stays in the file.</source>
        <translation>密码无法通过 exec 条目传递，kubectl 会因此失去它。它将留在文件中。</translation>
    </message>
    <message>
        <source>The token is in a file of its own, which another program may renew. It stays there.</source>
        <translation>该令牌位于单独的文件中，可能由其他程序续期。它将留在那里。</translation>
    </message>
    <message>
        <source>The user “%1” has no secret in its kubeconfig.</source>
        <translation>用户“%1”在其 kubeconfig 中没有机密。</translation>
    </message>
    <message>
        <source>The user “%1” has an exec entry already, which would be lost.</source>
        <translation>用户“%1”已有 exec 条目，该条目会丢失。</translation>
    </message>
    <message>
        <source>Credentials are sent over https:// only, so the new entry could not be tried.</source>
        <translation>凭据只通过 https:// 发送，因此无法测试新条目。</translation>
    </message>
    <message>
        <source>This file must be written anew. Its content stays, but comments and the order of keys do not.</source>
        <translation>此文件必须重写。其内容会保留，但注释和键的顺序不会。</translation>
    </message>
    <message>
        <source>The new entry does not connect, so nothing was changed</source>
        <translation>新条目无法连接，因此未做任何更改</translation>
    </message>
    <message>
        <source>The new entry connects as %1 instead of %2, so nothing was changed.</source>
        <translation>新条目连接时的身份是 %1 而不是 %2，因此未做任何更改。</translation>
    </message>
    <message>
        <source>This credential is in the keychain already.</source>
        <translation>此凭据已在钥匙串中。</translation>
    </message>
    <message>
        <source>This credential does not come from a kubeconfig.</source>
        <translation>此凭据不是来自 kubeconfig。</translation>
    </message>
    <message>
        <source>kubectl will need stowage-cli, which is not installed beside this program.</source>
        <translation>kubectl 将需要 stowage-cli，但它没有安装在本程序所在的目录中。</translation>
    </message>
    <message>
        <source>The key file %1 stays. Delete it if nothing else needs it.</source>
        <translation>密钥文件 %1 会保留。如果别处不再需要，请将其删除。</translation>
    </message>
    <message>
        <source>The credential does not connect now, so nothing was changed</source>
        <translation>该凭据目前无法连接，因此未做任何更改</translation>
    </message>
    <message>
        <source>This credential did not come from a kubeconfig.</source>
        <translation>此凭据原本不是来自 kubeconfig。</translation>
    </message>
    <message>
        <source>the user “%1” no longer uses this credential</source>
        <translation>用户“%1”已不再使用此凭据</translation>
    </message>
    <message>
        <source>The secret will lie in the file in plain text again.</source>
        <translation>该机密将重新以明文存放在文件中。</translation>
    </message>
    <message>
        <source>It leaves the keychain unless another kubeconfig that Stowage knows of uses it. Other copies of this file will then stop working.</source>
        <translation>它会从钥匙串中移除，除非 Stowage 已知的其他 kubeconfig 在使用它。届时此文件的其他副本将失效。</translation>
    </message>
    <message>
        <source>Cluster %1 has no endpoint yet.</source>
        <translation>集群 %1 还没有端点。</translation>
    </message>
    <message>
        <source>Cluster %1 has no IP endpoint, and its DNS endpoint does not allow external traffic.</source>
        <translation>集群 %1 没有 IP 端点，且其 DNS 端点不允许外部流量。</translation>
    </message>
    <message>
        <source>it is not one kubeconfig, so Stowage leaves it alone</source>
        <translation>它不是单个 kubeconfig，因此 Stowage 不会改动它</translation>
    </message>
    <message>
        <source>Work in this namespace.</source>
        <translation>在此命名空间中操作。</translation>
    </message>
    <message>
        <source>Show all namespaces.</source>
        <translation>显示所有命名空间。</translation>
    </message>
    <message>
        <source>Read this kubeconfig and no other.</source>
        <translation>只读取此 kubeconfig。</translation>
    </message>
    <message>
        <source>Use this context.</source>
        <translation>使用此上下文。</translation>
    </message>
    <message>
        <source>Use this API server.</source>
        <translation>使用此 API 服务器。</translation>
    </message>
    <message>
        <source>Authenticate with this bearer token.</source>
        <translation>使用此持有者令牌进行身份认证。</translation>
    </message>
    <message>
        <source>Authenticate with this certificate.</source>
        <translation>使用此证书进行身份认证。</translation>
    </message>
    <message>
        <source>The key of that certificate.</source>
        <translation>该证书的密钥。</translation>
    </message>
    <message>
        <source>Trust this authority.</source>
        <translation>信任此证书颁发机构。</translation>
    </message>
    <message>
        <source>Authenticate as this user.</source>
        <translation>以此用户进行身份认证。</translation>
    </message>
    <message>
        <source>That user&apos;s password.</source>
        <translation>该用户的密码。</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>不验证服务器证书。</translation>
    </message>
    <message>
        <source>Use this Google account for GKE.</source>
        <translation>使用此 Google 账号访问 GKE。</translation>
    </message>
    <message>
        <source>Refuse every write.</source>
        <translation>拒绝所有写入。</translation>
    </message>
    <message>
        <source>Log each request, without secrets.</source>
        <translation>记录每个请求，不含机密。</translation>
    </message>
    <message>
        <source>The setting could not be saved.</source>
        <translation>无法保存该设置。</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>不验证</translation>
    </message>
    <message>
        <source>The tasks name the context “%1”, but the command line chooses another cluster.</source>
        <translation>任务指定了上下文“%1”，但命令行选择了另一个集群。</translation>
    </message>
    <message>
        <source>The tasks name the context “%1”, and there is none of that name.</source>
        <translation>任务指定了上下文“%1”，但没有该名称的上下文。</translation>
    </message>
    <message>
        <source>This has other connection options than %1. One plan has one cluster and one account, so apply them separately.</source>
        <translation>此项的连接选项与 %1 不同。一个计划只对应一个集群和一个账号，因此请分别应用。</translation>
    </message>
    <message>
        <source>saved by a newer version of Stowage</source>
        <translation>由更新版本的 Stowage 保存</translation>
    </message>
    <message>
        <source>not a template</source>
        <translation>不是模板</translation>
    </message>
    <message>
        <source>Stowage cannot evaluate “%1”, and does not guess</source>
        <translation>Stowage 无法求值“%1”，也不会猜测</translation>
    </message>
    <message>
        <source>Write variables as NAME=VALUE or NAME=&quot;TWO WORDS&quot;, as a JSON object, or as @FILE.</source>
        <translation>请将变量写成 NAME=VALUE 或 NAME=&quot;TWO WORDS&quot;、JSON 对象或 @FILE。</translation>
    </message>
    <message>
        <source>Add the credentials for %1 yourself.</source>
        <translation>请自行添加 %1 的凭据。</translation>
    </message>
    <message>
        <source>This has only the fields that the file names. If %1 exists, use plan -o terraform.</source>
        <translation>这里只有文件中列出的字段。如果 %1 已存在，请使用 plan -o terraform。</translation>
    </message>
    <message>
        <source>Without a provisioner, this can change %1 but not create it.</source>
        <translation>没有制备器时，只能更改 %1，不能创建它。</translation>
    </message>
    <message>
        <source>Access mode</source>
        <translation>访问模式</translation>
    </message>
    <message>
        <source>Cannot write all of the output.</source>
        <translation>无法写入全部输出。</translation>
    </message>
    <message>
        <source>Trust it?</source>
        <translation>是否信任？</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s) to %1?</source>
        <translation>
            <numerusform>将 %n 项更改应用到 %1？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of all namespaces.</source>
        <translation>
            <numerusform>所有命名空间的存储有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of the namespace %1.</source>
        <translation>
            <numerusform>命名空间 %1 的存储有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>驱逐</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>等待直到</translation>
    </message>
    <message>
        <source>Nothing tells whether the original was a file system or a raw device. The new claim is a file system.</source>
        <translation>无法判断原卷是文件系统还是裸设备。新的申领为文件系统。</translation>
    </message>
    <message>
        <source>Volume %1 is %2.</source>
        <translation>卷 %1 处于 %2 状态。</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2, which is not visible to you, so its fate is unknown. If that claim is gone, it has no claim.</source>
        <translation>卷 %1 指向申领 %2，但您看不到该申领，因此后果未知。如果该申领已不存在，此卷就没有申领。</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2 by a UID that no claim has.</source>
        <translation>卷 %1 指向申领 %2，但没有任何申领具有所记的 UID。</translation>
    </message>
    <message>
        <source>Volume %1 belongs to the claim %2, which is being deleted.</source>
        <translation>卷 %1 属于正在删除的申领 %2。</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2, which is bound to %3.</source>
        <translation>卷 %1 指向申领 %2，而该申领已绑定到 %3。</translation>
    </message>
    <message>
        <source>With reclaim policy %1, Kubernetes erases its disk at once. This cannot be undone.</source>
        <translation>回收策略为 %1 时，Kubernetes 会立即擦除其磁盘。此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 may take namespaces along, and namespaces are not visible to you. The fate of their volumes is unknown.</source>
        <translation>%1 可能连带删除命名空间，而您看不到命名空间。其中各卷的后果未知。</translation>
    </message>
    <message>
        <source>The pods %1 hold it.</source>
        <translation>Pod %1 占用着它。</translation>
    </message>
    <message>
        <source>Once nothing holds it, the disk is erased.</source>
        <translation>一旦不再被占用，磁盘就会被擦除。</translation>
    </message>
    <message>
        <source>The finalizers %1 hold it.</source>
        <translation>终结器 %1 阻止了它的删除。</translation>
    </message>
    <message>
        <source>Its rows are still loading.</source>
        <translation>各行仍在加载。</translation>
    </message>
    <message>
        <source>Discard changes?</source>
        <translation>丢弃更改？</translation>
    </message>
    <message>
        <source>Your changes to %1 have not been applied.</source>
        <translation>你对 %1 的更改尚未应用。</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>丢弃更改(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keep editing</source>
        <translation>继续编辑(&amp;K)</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 now</source>
        <translation>立即运行 %1</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>重启 %1</translation>
    </message>
    <message>
        <source>Suspend %1</source>
        <translation>暂停 %1</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Cordon %1</source>
        <translation>封锁 %1</translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>解除封锁 %1</translation>
    </message>
    <message>
        <source>Lo&amp;gs</source>
        <translation>日志(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pod(s) ready</source>
        <translation>
            <numerusform>%n 个 Pod 中有 %1 个就绪</numerusform>
        </translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>Proxy: %1</source>
        <translation>代理：%1</translation>
    </message>
    <message>
        <source>Kubeconfig: %1</source>
        <translation>Kubeconfig：%1</translation>
    </message>
    <message>
        <source>Trusts the authority in: %1</source>
        <translation>信任此文件中的证书颁发机构：%1</translation>
    </message>
    <message>
        <source>Server&apos;s certificate: %1</source>
        <translation>服务器证书：%1</translation>
    </message>
    <message>
        <source>Signs in with: %1</source>
        <translation>登录方式：%1</translation>
    </message>
    <message>
        <source>Uses the certificate in: %1</source>
        <translation>使用此文件中的证书：%1</translation>
    </message>
    <message>
        <source>Uses the key in: %1</source>
        <translation>使用此文件中的密钥：%1</translation>
    </message>
    <message>
        <source>Sends the content of: %1</source>
        <translation>发送此文件的内容：%1</translation>
    </message>
    <message>
        <source>Signs in at: %1</source>
        <translation>登录地址：%1</translation>
    </message>
    <message>
        <source>Runs, with all your rights: %1</source>
        <translation>以您的全部权限运行：%1</translation>
    </message>
    <message>
        <source>Found no plan on %1 for this command. Name one by its ID, which stowage-cli history shows.</source>
        <translation>%1 上没有适用于此命令的计划。请用 stowage-cli history 显示的 ID 指定一个。</translation>
    </message>
    <message>
        <source>Only a Pending claim can change its class. To move data, make a claim of that class and copy the files.</source>
        <translation>只有 Pending 状态的申领才能更改存储类。若要迁移数据，请创建该存储类的申领并复制文件。</translation>
    </message>
    <message>
        <source>Add a unit, as in %1Gi.</source>
        <translation>请加上单位，例如 %1Gi。</translation>
    </message>
    <message>
        <source>Kubernetes hands it to the driver %1, but it can have no snapshots until it is a CSI volume.</source>
        <translation>Kubernetes 将其交给驱动 %1，但在转换为 CSI 卷之前无法创建快照。</translation>
    </message>
    <message>
        <source>Helm manages %1 in the release “%2”. Its next upgrade or rollback will overwrite this change wherever the chart sets the field.</source>
        <translation>Helm 在发布“%2”中管理 %1。凡是 Chart 设置的字段，下次升级或回滚都会覆盖此更改。</translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1，可选</translation>
    </message>
    <message>
        <source>Compute Engine cannot reach %1.</source>
        <translation>Compute Engine 无法访问 %1。</translation>
    </message>
    <message>
        <source>The class %1 needs the driver %2, which is not installed. Until it is, no volume of this class is made or grows.</source>
        <translation>存储类 %1 需要驱动 %2，而该驱动未安装。在安装之前，此存储类的卷既不会创建，也不会扩容。</translation>
    </message>
    <message>
        <source>The disruption budget %1 lets only %2 of its %3 pods here go at once. The plan waits until those are ready elsewhere.</source>
        <translation>干扰预算 %1 每次只允许驱逐此处 %3 个 Pod 中的 %2 个。计划会等待它们在别处就绪。</translation>
    </message>
    <message>
        <source>Deleting cluster %1 deletes its nodes and every Kubernetes object in it, for good. GKE may delete the disks of its volumes too. Those that stay are still billed.</source>
        <translation>删除集群 %1 会永久删除其节点以及其中的所有 Kubernetes 对象。GKE 也可能删除其卷的磁盘。保留下来的磁盘会继续计费。</translation>
    </message>
    <message>
        <source>Its disks cannot be listed: %1</source>
        <translation>无法列出其磁盘：%1</translation>
    </message>
    <message numerus="yes">
        <source>Its volumes have %n disk(s): %1</source>
        <translation>
            <numerusform>其卷共有 %n 个磁盘：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Storage overview</source>
        <translation>存储概览</translation>
    </message>
    <message>
        <source>Storage tree</source>
        <translation>存储树</translation>
    </message>
    <message>
        <source>Workload tree</source>
        <translation>工作负载树</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>For a Pending claim, which has no data yet. Its class is fixed once it is set, so it may be deleted and created again.</source>
        <translation>适用于处于 Pending 状态、尚无数据的申领。存储类一经设置便不可更改，因此该申领可能会被删除并重新创建。</translation>
    </message>
    <message>
        <source>The driver %1 is not installed. Until it is, no pod can mount its volumes.</source>
        <translation>驱动 %1 未安装。在安装之前，任何 Pod 都无法挂载它的卷。</translation>
    </message>
    <message>
        <source>its driver %1 is not installed</source>
        <translation>它的驱动 %1 未安装</translation>
    </message>
    <message>
        <source>It will then need the driver %1, which is not installed.</source>
        <translation>届时它需要驱动 %1，而该驱动未安装。</translation>
    </message>
</context>
<context>
    <name>stowage::TreePage</name>
    <message>
        <source>Storage tree</source>
        <translation>存储树</translation>
    </message>
</context>
<context>
    <name>stowage::UsageChart</name>
    <message>
        <source>CPU in use: %1</source>
        <translation>CPU 用量：%1</translation>
    </message>
    <message>
        <source>Memory in use: %1</source>
        <translation>内存用量：%1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
</context>
<context>
    <name>stowage::UsageTab</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The cluster has not measured it yet.</source>
        <translation>集群尚未对它进行测量。</translation>
    </message>
    <message>
        <source>Since this tab opened, for at most 15 minutes. The cluster keeps no history.</source>
        <translation>自此标签页打开起，最多 15 分钟。集群不保留历史数据。</translation>
    </message>
</context>
<context>
    <name>stowage::WebSocket</name>
    <message>
        <source>The header %1 has a line break.</source>
        <translation>标头 %1 中含有换行符。</translation>
    </message>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>已有 %n 秒没有响应</numerusform>
        </translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
    <message>
        <source>The server does not speak WebSocket.</source>
        <translation>服务器不支持 WebSocket。</translation>
    </message>
    <message>
        <source>The server sent a message larger than %1 MiB.</source>
        <translation>服务器发送的消息超过 %1 MiB。</translation>
    </message>
</context>
<context>
    <name>stowage::WelcomePage</name>
    <message>
        <source>&amp;Add a connection…</source>
        <translation>添加连接(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig files…</source>
        <translation>Kubeconfig 文件(&amp;K)…</translation>
    </message>
    <message>
        <source>Choose a connection</source>
        <translation>选择连接</translation>
    </message>
    <message numerus="yes">
        <source>The list on the left has your %n connection(s). None is contacted until you open it, and nothing changes until you have reviewed a plan.</source>
        <translation>
            <numerusform>左侧列表中有你的 %n 个连接。在你打开之前不会访问任何连接，在你审阅计划之前也不会有任何更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Welcome to Stowage</source>
        <translation>欢迎使用 Stowage</translation>
    </message>
    <message>
        <source>Stowage connects to the clusters in your kubeconfig, as kubectl does. It found none in:
%1

Your cluster&apos;s provider or admin can give you one. For example:
    gcloud container clusters get-credentials NAME
    aws eks update-kubeconfig --name NAME
    az aks get-credentials --name NAME --resource-group GROUP</source>
        <translation>与 kubectl 一样，Stowage 会连接你的 kubeconfig 中的集群。但在以下位置没有找到：
%1

你可以向集群的提供商或管理员索取。例如：
    gcloud container clusters get-credentials NAME
    aws eks update-kubeconfig --name NAME
    az aks get-credentials --name NAME --resource-group GROUP</translation>
    </message>
</context>
<context>
    <name>stowage::WorkloadPage</name>
    <message>
        <source>Workload tree</source>
        <translation>工作负载树</translation>
    </message>
    <message>
        <source>There are no workloads</source>
        <translation>没有工作负载</translation>
    </message>
</context>
<context>
    <name>stowage::WorkloadTree</name>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n 个工作负载</numerusform>
        </translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>对你不可见</translation>
    </message>
</context>
<context>
    <name>stowage::Workspace</name>
    <message>
        <source>The account %1 has been removed.</source>
        <translation>账号 %1 已被移除。</translation>
    </message>
    <message>
        <source>it defines no context</source>
        <translation>其中没有定义上下文</translation>
    </message>
    <message>
        <source>No cluster is configured. Looked in: %1</source>
        <translation>未配置任何集群。已查找：%1</translation>
    </message>
    <message>
        <source>No context is current. Choose one with --context.</source>
        <translation>没有当前上下文。请用 --context 选择一个。</translation>
    </message>
    <message>
        <source>That plan ran on %1 (%2), and no such connection is available.</source>
        <translation>该计划是在 %1（%2）上运行的，但没有这样的可用连接。</translation>
    </message>
</context>
<context>
    <name>stowage::YamlEdit</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>stowage::YamlPane</name>
    <message>
        <source>Reveal secrets</source>
        <translation>显示机密</translation>
    </message>
    <message>
        <source>changed in the cluster too</source>
        <translation>集群中也已更改</translation>
    </message>
    <message>
        <source>is written by the cluster, so this edit is not sent</source>
        <translation>由集群写入，因此不会发送此编辑</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more)</source>
        <translation>
            <numerusform>（及另外 %n 项）</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
</context>
<context>
    <name>stowage::gke::Operations</name>
    <message>
        <source>Create cluster %1</source>
        <translation>创建集群 %1</translation>
    </message>
    <message>
        <source>Delete cluster %1</source>
        <translation>删除集群 %1</translation>
    </message>
    <message>
        <source>Upgrade the control plane of %1</source>
        <translation>升级 %1 的控制平面</translation>
    </message>
    <message>
        <source>Update the nodes of %1</source>
        <translation>更新 %1 的节点</translation>
    </message>
    <message>
        <source>Add pool %1</source>
        <translation>添加节点池 %1</translation>
    </message>
    <message>
        <source>Delete pool %1</source>
        <translation>删除节点池 %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Automatic upgrade of %1</source>
        <translation>自动升级 %1</translation>
    </message>
    <message>
        <source>Automatic repair of %1</source>
        <translation>自动修复 %1</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>The outcome of %1 is unknown: %2</source>
        <translation>%1 的结果未知：%2</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::Forward</name>
    <message>
        <source>This connection is read-only.</source>
        <translation>此连接为只读。</translation>
    </message>
    <message>
        <source>%1 has no TCP port %2.</source>
        <translation>%1 没有 TCP 端口 %2。</translation>
    </message>
    <message>
        <source>Local port %1</source>
        <translation>本地端口 %1</translation>
    </message>
    <message>
        <source>The pod %1 has no port named %2.</source>
        <translation>Pod %1 没有名为 %2 的端口。</translation>
    </message>
    <message>
        <source>No pod is running.</source>
        <translation>没有运行中的 Pod。</translation>
    </message>
    <message>
        <source>Nothing listens on port %1 of the pod.</source>
        <translation>Pod 的端口 %1 上没有程序在监听。</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::LogFollower</name>
    <message>
        <source>Only %1 containers are followed. Choose one container, or open a single pod.</source>
        <translation>只跟踪 %1 个容器。请选择一个容器，或打开单个 Pod。</translation>
    </message>
    <message>
        <source>The container restarted.</source>
        <translation>容器已重启。</translation>
    </message>
    <message>
        <source>The pod is gone.</source>
        <translation>Pod 已不存在。</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::UsageFeed</name>
    <message>
        <source>No CPU and memory figures: this cluster has no metrics API.</source>
        <translation>没有 CPU 和内存数据：此集群没有指标 API。</translation>
    </message>
    <message>
        <source>No CPU and memory figures: %1</source>
        <translation>没有 CPU 和内存数据：%1</translation>
    </message>
</context>
</TS>
